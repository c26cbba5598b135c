/** The page for keeping score: which ball the pad is entering, and what each press does to it. */

import { markFrame } from "../site/card.js";
import { query, say, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { ballsOf, draft } from "./draft.js";
import { follow } from "./keypad.js";
import { enqueue, send, unsent } from "./outbox.js";
import { allow, offer, onEntry, onPress } from "./pad.js";
import { cards, drawCards, POLL_MS, refresh } from "./sheet.js";

/** @import {Change, BallAt} from "./types" */

/** The reverse of each change made on this page. @type {Change[]} */
const undoStack = [];
/** The earlier ball being corrected. @type {BallAt | undefined} */
let chosen;
let seats = draft();
let { bowled, turn } = ballsOf(seats);
let offered = "";

function draw() {
  seats = draft();
  ({ bowled, turn } = ballsOf(seats));
  chosen = bowled[indexOf(chosen)];
  const at = chosen ?? turn;
  drawCards(seats);
  for (const [seat, card] of cards.entries()) {
    markFrame(card, at?.seat === seat ? at.frame : null);
    const hasUnsent = unsent().some((change) => change.seat === seat);
    card.classList.toggle("pencilled", hasUnsent);
  }
  write(query("#turn"), at ? describe(at) : say("over"));
  allow(query("#undo"), undoStack.length || bowled.length);
  allow(query("#earlier"), indexOf(chosen) > 0);
  allow(query("#later"), chosen);
  offerKeys(at);
}

/** Reset the pad only for a new ball, so that a poll clears no tapped pin. @param {BallAt | undefined} at */
function offerKeys(at) {
  const facing = JSON.stringify([at, at && entriesAt(at)]);
  if (facing === offered) return;
  offered = facing;
  offer(at ? follow(at.frame, entriesAt(at).slice(0, at.ball - 1)).deck : null);
  if (at) reveal(cards[at.seat]);
}

/** Scroll a card into view, without moving the page and the pad with it. @param {Element} card */
function reveal(card) {
  const sheet = query("#sheet");
  const [box, view] = [card, sheet].map((element) => element.getBoundingClientRect());
  sheet.scrollTop += Math.min(box.top - view.top, Math.max(0, box.bottom - view.bottom));
}

/** @param {BallAt} at */
function describe(at) {
  const { name, entries, frames } = seats[at.seat];
  const isHole = entries.slice(at.frame).flat().length > 0;
  const mark = frames[at.frame - 1]?.marks[at.ball - 1];
  return say(chosen ? "correcting" : isHole ? "hole" : "up", { ...at, name, mark });
}

/** The ball's index in `bowled`, or that list's length if it is not there. @param {BallAt | undefined} at */
function indexOf(at) {
  const index = bowled.findIndex((other) => JSON.stringify(other) === JSON.stringify(at));
  return index < 0 ? bowled.length : index;
}

/** @param {BallAt} at */
function entriesAt({ seat, frame }) {
  return seats[seat].entries[frame - 1];
}

/** @param {BallAt | undefined} at */
function choose(at) {
  chosen = at;
  draw();
}

/** @param {string} entry */
function enter(entry) {
  const at = chosen ?? turn;
  if (!at) return;
  const { seat, frame, ball } = at;
  const seen = entriesAt(at);
  const entries = seen.toSpliced(ball - 1, 1, entry);
  undoStack.push({ seat, frame, seen: entries.slice(0, follow(frame, entries).marks.length), entries: seen });
  submit({ seat, frame, seen, entries });
}

/** Reverse this page's latest change, or if it has made none, remove the last ball. */
function undo() {
  const last = bowled[bowled.length - 1];
  const reverse = undoStack.pop();
  if (reverse) return submit(reverse);
  const seen = entriesAt(last);
  submit({ seat: last.seat, frame: last.frame, seen, entries: seen.slice(0, -1) });
}

/** @param {Change} change */
function submit(change) {
  enqueue(change);
  write(query("#note"), "");
  choose(undefined);
  send(answered);
}

/** @param {string} note */
function answered(note) {
  if (note) query("#note").append(`${note} `);
  draw();
  // After a refusal, the card is not as this phone thought.
  if (note) catchUp();
}

async function catchUp() {
  await send(answered);
  if (await refresh()) draw();
}

for (const [seat, card] of cards.entries()) {
  card.addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest(".frame");
    if (cell) choose({ seat, frame: Number(query(".number", cell).textContent), ball: 1 });
  });
}
onEntry(enter);
onPress(query("#undo"), undo);
onPress(query("#earlier"), () => choose(bowled[indexOf(chosen) - 1]));
onPress(query("#later"), () => choose(bowled[indexOf(chosen) + 1]));
addEventListener("online", catchUp);
// Another tab has kept a ball, or has had one answered.
addEventListener("storage", () => {
  draw();
  catchUp();
});
whenShownAgain(catchUp);
setInterval(catchUp, POLL_MS);
draw();
send(answered);

/** The keeper's page: which ball the pad is for, and what a press does to it. */

import { markFrame } from "../site/card.js";
import { part, say, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { draft, spotsOf } from "./draft.js";
import { follow } from "./keypad.js";
import { keep, send, unsent } from "./outbox.js";
import { allow, offer, onEntry, onPress } from "./pad.js";
import { drawCards, POLL_MS, papers, refresh } from "./sheet.js";

/** @import {Change, Spot} from "./types" */

/** What would take back each change made on this page. @type {Change[]} */
const undoings = [];
/** The earlier ball being corrected. @type {Spot | undefined} */
let chosen;
let seats = draft();
let { bowled, turn } = spotsOf(seats);
let offered = "";

function draw() {
  seats = draft();
  ({ bowled, turn } = spotsOf(seats));
  chosen = bowled[placeOf(chosen)];
  const spot = chosen ?? turn;
  drawCards(seats);
  for (const [seat, paper] of papers.entries()) {
    markFrame(paper, spot?.seat === seat ? spot.frame : null);
    paper.classList.toggle(
      "pencilled",
      unsent().some((change) => change.seat === seat),
    );
  }
  write(part("#turn"), spot ? describe(spot) : say("over"));
  allow(part("#undo"), undoings.length || bowled.length);
  allow(part("#earlier"), placeOf(chosen) > 0);
  allow(part("#later"), chosen);
  offerKeys(spot);
}

/** Pins being tapped stay as they are while news of other balls comes in. @param {Spot | undefined} spot */
function offerKeys(spot) {
  const facing = JSON.stringify([spot, spot && entriesAt(spot)]);
  if (facing === offered) return;
  offered = facing;
  offer(spot ? follow(spot.frame, entriesAt(spot).slice(0, spot.ball - 1)).deck : null);
  if (spot) reveal(papers[spot.seat]);
}

/** Only the cards scroll. Scrolling the page would take the pad from under the thumb. @param {Element} paper */
function reveal(paper) {
  const sheet = part("#sheet");
  const [card, view] = [paper, sheet].map((element) => element.getBoundingClientRect());
  sheet.scrollTop += Math.min(card.top - view.top, Math.max(0, card.bottom - view.bottom));
}

/** @param {Spot} spot */
function describe(spot) {
  const { name, entries, frames } = seats[spot.seat];
  const isHole = entries.slice(spot.frame).flat().length > 0;
  const mark = frames[spot.frame - 1]?.marks[spot.ball - 1];
  return say(chosen ? "correcting" : isHole ? "hole" : "up", { ...spot, name, mark });
}

/** Its index among the balls bowled; past the last, if it is not one. @param {Spot | undefined} spot */
function placeOf(spot) {
  const index = bowled.findIndex((other) => JSON.stringify(other) === JSON.stringify(spot));
  return index < 0 ? bowled.length : index;
}

/** @param {Spot} spot */
function entriesAt({ seat, frame }) {
  return seats[seat].entries[frame - 1];
}

/** @param {Spot | undefined} spot */
function choose(spot) {
  chosen = spot;
  draw();
}

/** @param {string} entry */
function enter(entry) {
  const spot = chosen ?? turn;
  if (!spot) return;
  const { seat, frame, ball } = spot;
  const seen = entriesAt(spot);
  const entries = seen.toSpliced(ball - 1, 1, entry);
  undoings.push({ seat, frame, seen: entries.slice(0, follow(frame, entries).marks.length), entries: seen });
  make({ seat, frame, seen, entries });
}

/** With nothing of this page's own to take back, the last ball on the card goes. */
function undo() {
  const last = bowled[bowled.length - 1];
  const undoing = undoings.pop();
  if (undoing) return make(undoing);
  make({ seat: last.seat, frame: last.frame, seen: entriesAt(last), entries: entriesAt(last).slice(0, -1) });
}

/** @param {Change} change */
function make(change) {
  keep(change);
  write(part("#note"), "");
  choose(undefined);
  send(answered);
}

/** @param {string} note */
function answered(note) {
  if (note) part("#note").append(`${note} `);
  draw();
  // After a refusal, the card is not as this phone thought.
  if (note) catchUp();
}

async function catchUp() {
  await send(answered);
  if (await refresh()) draw();
}

for (const [seat, paper] of papers.entries()) {
  paper.addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest(".frame");
    if (cell) choose({ seat, frame: Number(part(".number", cell).textContent), ball: 1 });
  });
}
onEntry(enter);
onPress(part("#undo"), undo);
onPress(part("#earlier"), () => choose(bowled[placeOf(chosen) - 1]));
onPress(part("#later"), () => choose(bowled[placeOf(chosen) + 1]));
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

/** The table page. The feed passes rolls to the playback, which tells the page when to show each result. */

/** @import { TableState } from "../site/api-types" */
/** @import { BowledBall } from "./types" */

import { postOnce, reportFailure } from "../site/api.js";
import { find, query, say, write } from "../site/dom.js";
import { wireMute } from "../site/sound.js";
import { markTurn, showCard, showCards } from "./cards.js";
import { celebrate } from "./celebration.js";
import { Clock } from "./clock.js";
import { showLanding, showRelease, showTurn } from "./commentary.js";
import { Controls, keepingFocus } from "./controls.js";
import { Feed } from "./feed.js";
import { sceneAtRest } from "./lane/motion.js";
import { wear } from "./lane/oil.js";
import { LaneView } from "./lane/view.js";
import { showLeave } from "./leave.js";
import { ownSeat, setup } from "./page.js";
import { othersPace, Playback, wirePace } from "./playback.js";
import { isFull, lastBall, saveBall, savedLine } from "./saved-lines.js";
import { showResult, wireSeating } from "./seating.js";
import { playTune } from "./sound.js";

/** The table as the viewer has seen it, which trails the server's while balls are being played back. */
let shown = setup.table;
let isRolling = false;
/** The number of the roll that this page has sent, unless it was refused. */
let sentRoll = 0;
/** Whether the viewer has had to wait since last being up. */
let hasWaited = false;

const clock = new Clock();
const controls = new Controls(viewersSeat(shown)?.last ?? setup.starting_line, showAim);
const lane = new LaneView(find("#lane", HTMLCanvasElement), (name, board) => controls.set(name, board));

/** @type {import("./playback.js").PlaybackListener} */
const listener = {
  released(roll) {
    isRolling = true;
    hasWaited ||= !isOwn(roll);
    if (isOwn(roll)) write(query("#remark"), "");
    clock.countTo(null);
    showRelease(roll, shown.seats[roll.seat].name);
    markTurn(roll.seat, roll.frame);
    toggleSections();
    showAim();
  },
  moved: (scene) => lane.show(scene),
  landed(roll) {
    wear(roll.seat, roll.recording.ball);
    showCard(roll.seat, roll.card);
    showLanding(roll, shown.seats[roll.seat].name);
    if (roll.feat) celebrate(roll.feat);
    if (!isOwn(roll)) return;
    saveBall(roll);
    write(query("#remark"), roll.remark);
  },
  drained: showTable,
};
const playback = new Playback(shown, listener, (roll) => (isOwn(roll) ? 1 : othersPace()));

const feed = new Feed((table, rolls) => {
  clock.set(table.now);
  // A start and the first ball can arrive together, and a ball needs its bowler's name and card.
  if (shown.status === "waiting" && rolls.length > 0) showTable(beforeTheFirstBall(table));
  if (table.version > shown.version) playback.add(table, rolls);
});

/** @param {BowledBall} roll */
function isOwn(roll) {
  return roll.seat === ownSeat(shown);
}

/** @param {TableState} table */
function viewersSeat(table) {
  const number = ownSeat(table);
  return number === null ? null : table.seats[number];
}

/** @param {TableState} table @returns {TableState} */
function beforeTheFirstBall(table) {
  const seats = table.seats.map((seat) => ({ ...seat, frames: [], total: 0 }));
  return { ...shown, status: "playing", seats };
}

/** @param {TableState} table */
function showTable(table) {
  const hasJustEnded = shown.status === "playing" && table.status === "finished";
  shown = table;
  isRolling = false;
  showCards(table);
  markTurn(table.turn, table.frame);
  showTurn(table);
  showLeave(table.rack);
  showResult(table);
  const isBotUp = table.turn !== null && table.seats[table.turn].bot !== null;
  clock.countTo(isBotUp ? null : table.due_at);
  toggleSections();
  showAim();
  if (isUp() && hasWaited) playTune("turn");
  hasWaited = !isUp();
  // The controls have gone, and the keyboard's focus with them.
  if (hasJustEnded) query("#verdict").focus();
  document.dispatchEvent(new CustomEvent("table:shown", { detail: table }));
}

/** Show each element with `data-when` only while all the conditions that it lists are true. */
function toggleSections() {
  const seat = viewersSeat(shown);
  const facts = [shown.status, seat ? "seated" : "watching", isRolling ? "rolling" : "still"];
  if (!["waiting", "playing"].includes(shown.status)) facts.push("over");
  if (seat?.last === null) facts.push("first-ball");
  if (isRolling && hasWaited) facts.push("others-ball");
  keepingFocus(() => {
    for (const element of document.querySelectorAll("[data-when]")) {
      const conditions = element.getAttribute("data-when")?.split(" ") ?? [];
      element.toggleAttribute("hidden", !conditions.every((condition) => facts.includes(condition)));
    }
  });
}

function isUp() {
  return !isRolling && shown.turn !== null && shown.turn === ownSeat(shown);
}

function isBarred() {
  return controls.areSetTo(viewersSeat(shown)?.barred ?? null);
}

function mayBowl() {
  return isUp() && !isBarred() && sentRoll !== shown.next_roll;
}

function showAim() {
  // Not `disabled`, which would throw the keyboard's focus off the button after every ball.
  query("#bowl").ariaDisabled = String(!mayBowl());
  write(query("#repeat"), isUp() && isBarred() ? say("repeat") : "");
  offerSavedLine();
  if (isRolling) return;
  const seat = shown.status === "playing" ? ownSeat(shown) : null;
  const bowler = seat === null ? null : { aim: controls.delivery, isUp: isUp() };
  const ghost = isUp() ? lastBall(viewersSeat(shown))?.path : undefined;
  lane.show({ ...sceneAtRest(shown.rack, seat ?? shown.turn ?? 0, bowler), ghost });
}

function offerSavedLine() {
  const [button, line] = [query("#recall"), isUp() ? savedLine(shown.rack) : null];
  button.hidden = line === null || controls.areSetTo(line.delivery);
  const proven = isFull(shown.rack) ? "strike-line" : "spare-line";
  write(button, say(line?.hasCleared ? proven : "first-ball-line"));
  button.onclick = () => {
    if (line) controls.setAll(line.delivery);
    query("#bowl").focus();
  };
}

async function bowl() {
  sentRoll = shown.next_roll;
  showAim();
  try {
    await postOnce(`${setup.api}/rolls`, { number: sentRoll, delivery: controls.delivery });
  } catch (refusal) {
    sentRoll = 0;
    showAim();
    throw refusal;
  } finally {
    // The socket has usually brought the ball already.
    if (!isRolling) feed.catchUp();
  }
}

query("#delivery").addEventListener("submit", (event) => {
  event.preventDefault();
  if (mayBowl()) reportFailure(bowl);
});
query("#skip").addEventListener("click", () => playback.skip());
wireMute(query("#mute"));
wirePace(query("#pace"));
write(query("#remark"), lastBall(viewersSeat(shown))?.remark ?? "");
wireSeating(() => feed.catchUp());
clock.set(shown.now);
showTable(shown);

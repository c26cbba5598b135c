/** The table page. The feed passes rolls to the playback, which tells the page when to show each result. */

/** @import { TableState } from "../site/api-types" */
/** @import { BowledBall } from "./types" */

import { query } from "../site/dom.js";
import { wireMute } from "../site/sound.js";
import { Approach } from "./approach.js";
import { markTurn, showCard, showCards } from "./cards.js";
import { celebrate } from "./celebration.js";
import { Clock } from "./clock.js";
import { showLanding, showRelease, showTurn } from "./commentary.js";
import { Feed } from "./feed.js";
import { dressBalls } from "./lane/bodies.js";
import { wear } from "./lane/oil.js";
import { showLeave } from "./leave.js";
import { bowlsFor, hasOthersWaiting, setup } from "./page.js";
import { othersPace, Playback, wirePace } from "./playback.js";
import { showResult, wireSeating } from "./seating.js";
import { toggleSections } from "./sections.js";
import { playTune } from "./sound.js";
import { callUp, colourTurn } from "./up-now.js";

/** The table as the viewer has seen it, which trails the server's while balls are being played back. */
let shown = setup.table;
/** Whether the viewer has had to wait since last being up. */
let hasWaited = false;

// A game by sliders loads none of it.
const { ByHand } = shown.by_hand ? await import("./by-hand/by-hand.js") : { ByHand: null };

const clock = new Clock();
const approach = new Approach(clock, () => feed.catchUp(), ByHand);

/** @type {import("./playback.js").PlaybackListener} */
const listener = {
  join: (roll) => approach.join(roll),
  released(roll) {
    hasWaited ||= !isOwn(roll);
    clock.countTo(null);
    showRelease(roll, shown.seats[roll.seat].name);
    markTurn(roll.seat, roll.frame);
    colourTurn(shown, roll.seat);
    toggleSections(shown, roll);
    approach.showRelease(roll);
  },
  moved: (scene) => approach.lane.show(scene),
  landed(roll) {
    wear(roll.seat, roll.recording.ball);
    showCard(roll.seat, roll.card);
    showLanding(roll, shown.seats[roll.seat].name);
    if (roll.feat) celebrate(roll.feat);
    if (isOwn(roll)) approach.showLanding(roll);
  },
  drained: showTable,
};
const playback = new Playback(shown, listener, (roll) => (isOwn(roll) ? 1 : othersPace()));

const feed = new Feed((table, rolls) => {
  // Each way has a page of its own.
  if (table.by_hand !== shown.by_hand) return location.reload();
  clock.set(table.now);
  // A start and the first ball can arrive together, and a ball needs its bowler's name and card.
  if (shown.status === "waiting" && rolls.length > 0) showTable(beforeTheFirstBall(table));
  if (table.version > shown.version) playback.add(table, rolls);
});

/** @param {BowledBall} roll */
function isOwn(roll) {
  return bowlsFor(shown, roll.seat);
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
  dressBalls(table.seats);
  showCards(table);
  markTurn(table.turn, table.frame);
  showTurn(table);
  callUp(table);
  showLeave(table.rack, table.seats[table.turn ?? 0].hand);
  showResult(table);
  const isBotUp = table.turn !== null && table.seats[table.turn].bot !== null;
  query("#clock").classList.toggle("unraced", !hasOthersWaiting(table));
  clock.countTo(isBotUp ? null : table.due_at);
  toggleSections(table, null);
  approach.showTable(table);
  const isUp = bowlsFor(table, table.turn);
  if (isUp && hasWaited) playTune("turn");
  hasWaited = !isUp;
  // The controls have gone, and the keyboard's focus with them.
  if (hasJustEnded) query("#verdict").focus();
  document.dispatchEvent(new CustomEvent("table:shown", { detail: table }));
}

query("#skip").addEventListener("click", () => playback.skip());
wireMute(query("#mute"));
wirePace(query("#pace"));
wireSeating(() => feed.catchUp());
clock.set(shown.now);
showTable(shown);

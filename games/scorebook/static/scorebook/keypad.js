/** Looks entries up in the table that keypad.py builds, and so needs no rule of bowling. */

import { find } from "../site/dom.js";

/** @import {Deck, Keypad, Step} from "./types" */

const LEFT = "left:";

/** @type {Keypad} */
export const keypad = JSON.parse(find("#keypad", HTMLScriptElement).text);
const everyPin = keypad.spots.map((_, index) => index + 1);

/** The entry that leaves these pins, or null if none can. @param {Deck} deck @param {number[]} leave */
export function entryLeaving(deck, leave) {
  const entry = leave.length ? LEFT + leave.join("-") : deck.state.clear;
  return stepFor(deck, entry) ? entry : null;
}

/**
 * The marks of the entries that the table allows, and what the next ball faces: null once the frame is over.
 * @param {number} frame
 * @param {string[]} entries
 * @returns {{marks: string[], deck: Deck | null}}
 */
export function follow(frame, entries) {
  const marks = [];
  let deck = { state: keypad.states[keypad.starts[frame - 1]], pins: everyPin };
  for (const entry of entries) {
    const step = stepFor(deck, entry);
    if (!step) break;
    const [mark, next] = step;
    marks.push(mark);
    if (next === null) return { marks, deck: null };
    const state = keypad.states[next];
    deck = { state, pins: state.narrowed ? (leaveIn(entry) ?? deck.pins) : everyPin };
  }
  return { marks, deck };
}

/** Whether it is a foul whose pins count. @param {string} entry */
export function isPenalized(entry) {
  return withoutPenalty(entry) !== entry;
}

/** @param {Deck} deck @param {string} entry @returns {Step | undefined} */
function stepFor({ state, pins }, entry) {
  const leave = leaveIn(entry);
  if (!leave) return state.steps[withoutPenalty(entry)];
  if (!leave.every((pin) => pins.includes(pin))) return undefined;
  const worths = leave.map((pin) => keypad.spots[pin - 1].worth);
  return state.leaves[worths.sort((one, other) => one - other).join("+")];
}

/** @param {string} entry */
function leaveIn(entry) {
  return entry.startsWith(LEFT) ? withoutPenalty(entry).slice(LEFT.length).split("-").map(Number) : null;
}

/** @param {string} entry */
function withoutPenalty(entry) {
  return entry.replace(keypad.penalty ?? "", "");
}

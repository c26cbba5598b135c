/** The game as this phone sees it: the server's, with the unsent changes pencilled in. */

import { follow, isPenalized, keypad } from "./keypad.js";
import { unsent } from "./outbox.js";
import { sheet } from "./sheet.js";

/** @import {Seat, Spot} from "./types" */

/** Adding up is the server's job, so totals are blank from a pencilled frame on. */
export function draft() {
  const seats = structuredClone(sheet.game.seats);
  for (const change of unsent()) {
    const { entries, frames } = seats[change.seat];
    const index = change.frame - 1;
    if (String(entries[index]) !== String(change.seen)) continue;
    const { marks } = follow(change.frame, change.entries);
    entries[index] = change.entries.slice(0, marks.length);
    for (const later of frames.slice(index)) if (later) later.total = null;
    const fouls = entries[index].flatMap((entry, ball) => (isPenalized(entry) ? [ball] : []));
    frames[index] = { marks, splits: [], fouls, total: null };
  }
  return seats;
}

/** Every ball entered, in bowling order, and the first that is wanted. @param {Seat[]} seats */
export function spotsOf(seats) {
  /** @type {Spot[]} */
  const bowled = [];
  /** @type {Spot | undefined} */
  let turn;
  for (let frame = 1; frame <= keypad.starts.length; frame++) {
    for (const [seat, { entries }] of seats.entries()) {
      const { marks, deck } = follow(frame, entries[frame - 1]);
      bowled.push(...marks.map((_, index) => ({ seat, frame, ball: index + 1 })));
      if (deck) turn ??= { seat, frame, ball: marks.length + 1 };
    }
  }
  return { bowled, turn };
}

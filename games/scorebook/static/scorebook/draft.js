/** The game as this phone shows it: the server's state, plus the changes that are not sent yet. */

import { follow, isPenalized, keypad } from "./keypad.js";
import { unsent } from "./outbox.js";
import { sheet } from "./sheet.js";

/** @import {AlleyCardState} from "../site/api-types" */
/** @import {BallAt} from "./types" */

/** The cards with the unsent changes applied. Only the server adds up, so later totals are left blank. */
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

/** Every ball entered, in bowling order, and the first that is missing. @param {AlleyCardState[]} seats */
export function ballsOf(seats) {
  /** @type {BallAt[]} */
  const bowled = [];
  /** @type {BallAt | undefined} */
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

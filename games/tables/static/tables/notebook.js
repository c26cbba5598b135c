/** What this device remembers of a bowler: a line for each rack, and the last ball at this table. */

/** @import { Delivery, Path, Rack, Roll } from "./types" */

import { setup } from "./page.js";
import { standingIn } from "./rack.js";

const LAST_BALL = `last-ball:${setup.table.id}:${setup.player}`;

/** @param {Rack} rack */
function keyOf(rack) {
  return `line:${setup.player}:${setup.measures.kit}:${standingIn(rack).join("-")}`;
}

/** @param {Rack} rack */
export function isFull(rack) {
  return standingIn(rack).length === setup.measures.spots.length;
}

/** @param {Rack} rack @returns {{delivery: Delivery, hasCleared: boolean} | null} */
export function lineFor(rack) {
  return JSON.parse(localStorage.getItem(keyOf(rack)) ?? "null");
}

/** @returns {{path: Path, remark: string} | null} */
export function lastBall() {
  return JSON.parse(sessionStorage.getItem(LAST_BALL) ?? "null");
}

/** A line is kept when it clears its rack. Until one has struck, the latest first ball stands in. @param {Roll} roll */
export function note({ delivery, rack_before, standing, feat, recording, remark }) {
  const hasCleared = standing.length === 0 || feat !== null;
  if (hasCleared || (isFull(rack_before) && !lineFor(rack_before)?.hasCleared))
    localStorage.setItem(keyOf(rack_before), JSON.stringify({ delivery, hasCleared }));
  sessionStorage.setItem(LAST_BALL, JSON.stringify({ path: recording.ball, remark }));
}

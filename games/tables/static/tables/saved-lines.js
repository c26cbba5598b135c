/** What this device remembers of a bowler: a line for each rack, and the last ball at this table. */

/** @import { Card, Delivery, Path, Rack, Roll } from "./types" */

import { setup } from "./page.js";
import { standingIn, woodIn } from "./rack.js";

const LAST_BALL = `last-ball:${setup.table.id}:${setup.player}`;

/** A line belongs to its lane, and to its game: no-tap's strike is not ten-pin's. @param {Rack} rack */
function keyOf(rack) {
  const { ruleset, lane } = setup.table;
  return `line:${setup.player}:${ruleset}:${lane}:${standingIn(rack).join("-")}`;
}

/** Wood never lies the same way twice, so no line carries over to such a rack, or from it. @param {Rack} rack */
function hasWood(rack) {
  return woodIn(rack).length > 0;
}

/** @param {Card} card */
function ballsOn({ frames }) {
  return frames.flatMap(({ marks }) => marks).length;
}

/** @param {Rack} rack */
export function isFull(rack) {
  return standingIn(rack).length === setup.measures.spots.length;
}

/** @param {Rack} rack @returns {{delivery: Delivery, hasCleared: boolean} | null} */
export function lineFor(rack) {
  return hasWood(rack) ? null : JSON.parse(localStorage.getItem(keyOf(rack)) ?? "null");
}

/**
 * The latest ball on the bowler's card, unless it landed while this tab was away.
 * @param {Card | null} card
 * @returns {{path: Path, remark: string} | null}
 */
export function lastBall(card) {
  const ball = JSON.parse(sessionStorage.getItem(LAST_BALL) ?? "null");
  return card && ball?.count === ballsOn(card) ? ball : null;
}

/** A line is kept when it clears its rack. Until one has struck, the latest first ball stands in. @param {Roll} roll */
export function note({ delivery, rack_before, standing, feat, recording, remark, card }) {
  const hasCleared = standing.length === 0 || feat !== null;
  const isWorthKeeping = hasCleared || (isFull(rack_before) && !lineFor(rack_before)?.hasCleared);
  if (isWorthKeeping && !hasWood(rack_before))
    localStorage.setItem(keyOf(rack_before), JSON.stringify({ delivery, hasCleared }));
  sessionStorage.setItem(LAST_BALL, JSON.stringify({ path: recording.ball, remark, count: ballsOn(card) }));
}

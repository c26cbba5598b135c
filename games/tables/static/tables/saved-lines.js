/** Saves in this browser a bowler's line for each rack, and their last ball at this table. */

/** @import { CardState, DeliveryJson } from "../site/api-types" */
/** @import { BowledBall, Path, Rack } from "./types" */

import { standingIn, woodIn } from "./leave.js";
import { setup } from "./page.js";

const LAST_BALL_KEY = `last-ball:${setup.table.id}:${setup.player}`;

/** Lines are saved by lane and ruleset, since a no-tap strike may be none in ten-pin. @param {Rack} rack */
function storageKey(rack) {
  const { ruleset, lane } = setup.table;
  return `line:${setup.player}:${ruleset}:${lane}:${standingIn(rack).join("-")}`;
}

/** Wood never lies the same way twice, so a rack with wood has no saved line. @param {Rack} rack */
function hasWood(rack) {
  return woodIn(rack).length > 0;
}

/** @param {CardState} card */
function ballsOn({ frames }) {
  return frames.flatMap(({ marks }) => marks).length;
}

/** @param {Rack} rack */
export function isFull(rack) {
  return standingIn(rack).length === setup.measures.spots.length;
}

/** @param {Rack} rack @returns {{delivery: DeliveryJson, hasCleared: boolean} | null} */
export function savedLine(rack) {
  return hasWood(rack) ? null : JSON.parse(localStorage.getItem(storageKey(rack)) ?? "null");
}

/**
 * The latest ball on the bowler's card, unless it landed while this tab was away.
 * @param {CardState | null} card
 * @returns {{path: Path, remark: string} | null}
 */
export function lastBall(card) {
  const ball = JSON.parse(sessionStorage.getItem(LAST_BALL_KEY) ?? "null");
  return card && ball?.count === ballsOn(card) ? ball : null;
}

/** Save a line that cleared its rack. Until one has struck, save the latest first ball. @param {BowledBall} roll */
export function saveBall({ delivery, rack_before, standing, feat, recording, remark, card }) {
  const hasCleared = standing.length === 0 || feat !== null;
  const isWorthKeeping = hasCleared || (isFull(rack_before) && !savedLine(rack_before)?.hasCleared);
  if (isWorthKeeping && !hasWood(rack_before))
    localStorage.setItem(storageKey(rack_before), JSON.stringify({ delivery, hasCleared }));
  sessionStorage.setItem(
    LAST_BALL_KEY,
    JSON.stringify({ path: recording.ball, remark, count: ballsOn(card) }),
  );
}

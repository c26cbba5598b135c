/** Saves in this browser a bowler's line for each rack, and their last ball at this table. */

/** @import { CardState, DeliveryJson, TableState } from "../site/api-types" */
/** @import { BowledBall, Path, Rack, Throw } from "./types" */

import { deviceStore, tabStore } from "../site/storage.js";
import { standingIn, woodIn } from "./leave.js";
import { bowlerKey, setup } from "./page.js";

/** Wood never lies the same way twice, so a rack with wood has no saved line. @param {Rack} rack */
function hasWood(rack) {
  return woodIn(rack).length > 0;
}

/** @param {CardState} card */
export function ballsOn({ frames }) {
  return frames.flatMap(({ marks }) => marks).length;
}

/** @param {Rack} rack */
export function isFull(rack) {
  return standingIn(rack).length === setup.measures.spots.length;
}

/** Whether a ball cleared its rack, or was a no-tap strike. @param {BowledBall} roll */
export function isMade({ standing, feat }) {
  return standing.length === 0 || feat !== null;
}

/** @typedef {{delivery: DeliveryJson, hasCleared: boolean}} SavedLine */
/** @typedef {{path: Path, remark: string, releaseRemark: string | null, throw?: Throw}} LastBall */

/** What this browser remembers for one seat's bowler. */
export class SavedLines {
  #card;
  #linesKey;
  #lastBallKey;

  /** @param {TableState} table @param {number} number the seat's */
  constructor(table, number) {
    const { id, ruleset, lane, by_hand, seats } = table;
    this.#card = seats[number];
    // A no-tap strike may be none in ten-pin, and a line for the sliders may leave a hand no room to miss.
    // The sliders and the right hand go unnamed, since browsers already hold lines under those keys.
    const parts = [bowlerKey(table, number), ruleset, lane];
    if (by_hand) parts.push("by-hand");
    if (seats[number].hand === "left") parts.push("left");
    this.#linesKey = `line:${parts.join(":")}`;
    this.#lastBallKey = `last-ball:${id}:${setup.player}:${number}`;
  }

  /** @param {Rack} rack @returns {SavedLine | null} */
  at(rack) {
    return hasWood(rack) ? null : deviceStore.get(this.#keyOf(rack));
  }

  /** The latest ball on the card, unless it landed while this tab was away. @returns {LastBall | null} */
  lastBall() {
    const ball = tabStore.get(this.#lastBallKey);
    return ball?.count === ballsOn(this.#card) ? ball : null;
  }

  /** Save the meant line of a ball that cleared its rack. Until one has struck, save the latest first ball. @param {BowledBall} roll */
  save(roll) {
    const { delivery, meant, rack_before, card } = roll;
    const hasCleared = isMade(roll);
    const isWorthKeeping = hasCleared || (isFull(rack_before) && !this.at(rack_before)?.hasCleared);
    if (isWorthKeeping && !hasWood(rack_before))
      deviceStore.set(this.#keyOf(rack_before), { delivery: meant ?? delivery, hasCleared });
    tabStore.set(this.#lastBallKey, { ...traceOf(roll), count: ballsOn(card) });
  }

  /** @param {Rack} rack */
  #keyOf(rack) {
    return `${this.#linesKey}:${standingIn(rack).join("-")}`;
  }
}

/** What stays on the page of a ball, while the next is aimed. @param {BowledBall} roll @returns {LastBall} */
export function traceOf({ delivery, meant, recording: { ball: path }, remark, release_remark }) {
  const trace = { path, remark, releaseRemark: release_remark };
  return meant ? { ...trace, throw: { meant, thrown: delivery, path } } : trace;
}

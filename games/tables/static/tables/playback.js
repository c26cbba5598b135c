/** @import { Roll, Scene, Table } from "./types" */

import { RUN_UP_MS, sceneAt, settledMs } from "./lane/motion.js";

/** The clock allows a ball this much more than its recording lasts. */
const ALLOWANCE_MS = 1500;
/** So much of the recording, from the first hit, plays at half speed: at full speed the pins are a blur. */
const SLOW_MOTION_MS = 450;
const LINGER_MS = 1000;
const STILL_MS = 500;
/** Three other seats' tenth frames and your own ball. A longer queue is history, not play. */
const LONGEST_QUEUE = 10;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Audience
 * @property {(roll: Roll) => void} released
 * @property {(scene: Scene) => void} moved
 * @property {(roll: Roll) => void} landed
 * @property {(table: Table) => void} drained
 */

/** Plays rolls one after another, and holds the table back until the last of them has been seen. */
export class Playback {
  /** @type {Roll[]} */
  #queue = [];
  #table;
  #audience;
  #skip = () => {};

  /** @param {Table} table @param {Audience} audience */
  constructor(table, audience) {
    this.#table = table;
    this.#audience = audience;
    // A hidden tab gets no animation frames, so the ball in play would never finish.
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** @param {Table} table @param {Roll[]} rolls */
  add(table, rolls) {
    const wasIdle = this.#queue.length === 0;
    this.#table = table;
    this.#queue.push(...rolls);
    if (wasIdle) this.#drain();
  }

  /** Go straight to the end of the ball in play. */
  skip() {
    this.#skip();
  }

  async #drain() {
    while (this.#queue.length > 0) {
      const [roll] = this.#queue;
      this.#audience.released(roll);
      if (document.hidden || this.#queue.length > LONGEST_QUEUE) this.#audience.landed(roll);
      else if (reducedMotion.matches) await this.#showStill(roll);
      else await this.#animate(roll);
      this.#queue.shift();
    }
    this.#audience.drained(this.#table);
  }

  /** The ball's track and the pins as they fell, in one picture. @param {Roll} roll */
  async #showStill(roll) {
    this.#audience.moved({ ...sceneAt(roll, Infinity), travel: 0 });
    this.#audience.landed(roll);
    await new Promise((resolve) => setTimeout(resolve, STILL_MS));
  }

  /** @param {Roll} roll */
  async #animate(roll) {
    const { recording } = roll;
    const releasedAt = performance.now() + RUN_UP_MS;
    const playhead = () => slowed(performance.now() - releasedAt, recording.hit_ms);
    let skipped = false;
    /** @param {number} endMs */
    const playUntil = async (endMs) => {
      while (!skipped && playhead() < endMs) {
        this.#audience.moved(sceneAt(roll, playhead()));
        skipped = await new Promise((resolve) => {
          requestAnimationFrame(() => resolve(false));
          this.#skip = () => resolve(true);
        });
      }
    };
    const latestMs = recording.duration_ms + ALLOWANCE_MS - RUN_UP_MS - SLOW_MOTION_MS;
    await playUntil(settledMs(recording));
    this.#audience.landed(roll);
    await playUntil(Math.min(settledMs(recording) + LINGER_MS, latestMs));
  }
}

/** The moment of the recording that shows so long after the release. @param {number} ms @param {number | null} hitMs */
function slowed(ms, hitMs) {
  return hitMs === null || ms < hitMs ? ms : ms - Math.min((ms - hitMs) / 2, SLOW_MOTION_MS);
}

/** @import { Roll, Scene, Table } from "./types" */

import { progress } from "./lane/measures.js";
import { RUN_UP_MS, sceneAt, settledMs } from "./lane/motion.js";
import { SWEEP_MS, swept } from "./lane/sweep.js";
import { playBetween } from "./sound.js";

/** The clock allows a ball this much more than its recording lasts. */
const ALLOWANCE_MS = 1500;
/** So much of the recording, from the first hit, plays at half speed: at full speed the pins are a blur. */
const SLOW_MOTION_MS = 450;
/** From the count to the end of the sweep, if the clock allows so long. */
const LINGER_MS = 1400;
const STILL_MS = 500;
/** Three other seats' tenth frames and your own ball. A longer queue is history, not play. */
const MAX_QUEUE_LENGTH = 10;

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
  #paceOf;
  #skip = () => {};

  /** @param {Table} table @param {Audience} audience @param {(roll: Roll) => number} paceOf 1 is life */
  constructor(table, audience, paceOf = () => 1) {
    this.#paceOf = paceOf;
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
      if (document.hidden || this.#queue.length > MAX_QUEUE_LENGTH) this.#audience.landed(roll);
      else if (reducedMotion.matches) await this.#showStill(roll);
      else await this.#animate(roll);
      this.#queue.shift();
    }
    this.#audience.drained(this.#table);
  }

  /** The ball's track and the pins as they fell, in one picture. @param {Roll} roll */
  async #showStill(roll) {
    this.#audience.moved({ ...sceneAt(roll, Infinity), travel: 0 });
    const { hit_ms } = roll.recording;
    if (hit_ms !== null) playBetween(roll.recording, hit_ms - 1, Infinity);
    this.#audience.landed(roll);
    await new Promise((resolve) => setTimeout(resolve, STILL_MS / this.#paceOf(roll)));
  }

  /** @param {Roll} roll */
  async #animate(roll) {
    const { recording } = roll;
    const countMs = settledMs(recording);
    const latestMs = recording.duration_ms + ALLOWANCE_MS - RUN_UP_MS - SLOW_MOTION_MS;
    const endMs = Math.min(countMs + LINGER_MS, latestMs);
    const sweepMs = Math.max(countMs, endMs - SWEEP_MS);
    let [watchedMs, playhead, skipped] = [-RUN_UP_MS, -RUN_UP_MS, false];
    let lastFrameAt = performance.now();
    /** @param {number} untilMs */
    const playUntil = async (untilMs) => {
      while (!skipped && playhead < untilMs) {
        this.#audience.moved(swept(sceneAt(roll, playhead), roll.sweep, progress(playhead, sweepMs, endMs)));
        skipped = await this.#nextFrame();
        const [now, fromMs] = [performance.now(), playhead];
        watchedMs += (now - lastFrameAt) * this.#paceOf(roll);
        [lastFrameAt, playhead] = [now, slowed(watchedMs, recording.hit_ms)];
        if (!skipped) playBetween(recording, fromMs, playhead);
      }
    };
    await playUntil(countMs);
    this.#audience.landed(roll);
    await playUntil(endMs);
  }

  /** @returns {Promise<boolean>} whether the ball was skipped first */
  #nextFrame() {
    return new Promise((resolve) => {
      requestAnimationFrame(() => resolve(false));
      this.#skip = () => resolve(true);
    });
  }
}

/** The moment of the recording that shows so long after the release. @param {number} ms @param {number | null} hitMs */
function slowed(ms, hitMs) {
  return hitMs === null || ms < hitMs ? ms : ms - Math.min((ms - hitMs) / 2, SLOW_MOTION_MS);
}

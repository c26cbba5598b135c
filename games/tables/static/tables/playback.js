/** @import { TableState } from "../site/api-types" */
/** @import { Join } from "./by-hand/types" */
/** @import { BowledBall, Scene } from "./types" */

import { deviceStore } from "../site/storage.js";
import { progress } from "./lane/measures.js";
import { RUN_UP_MS, sceneAt, settledMs } from "./lane/motion.js";
import { SWEEP_MS, swept } from "./lane/sweep.js";
import { reducedMotion } from "./page.js";
import { playBetween } from "./sound.js";

/** The server's clock allows each ball this much longer than its recording lasts. */
const ALLOWANCE_MS = 1500;
/** This much of the recording, from the first hit, plays at half speed: at full speed the pins are a blur. */
const SLOW_MOTION_MS = 450;
/** The time from showing the count to the end of the sweep, if the clock allows that long. */
const LINGER_MS = 1400;
const STILL_MS = 500;
/** Three other seats' tenth frames and your own ball. The balls of a longer queue are not animated. */
const MAX_QUEUE_LENGTH = 10;
const HURRY_KEY = "hurry-others";
const HURRIED_PACE = 3;
/** A ball that was not let go on this page is shown from the start of its run-up. @type {Join} */
const FROM_THE_STANCE = { msAt: (sinceMs) => sinceMs - RUN_UP_MS, eased: (scene) => scene };

/**
 * @typedef {object} PlaybackListener
 * @property {(roll: BowledBall) => Join | null | undefined} [join] hands over a ball that is already rolling
 * @property {(roll: BowledBall) => void} released
 * @property {(scene: Scene) => void} moved
 * @property {(roll: BowledBall) => void} landed
 * @property {(table: TableState) => void} drained every queued ball has been shown
 */

/** Plays rolls one after another, and holds the table back until the last of them has been seen. */
export class Playback {
  /** @type {BowledBall[]} */
  #queue = [];
  #table;
  #listener;
  #paceOf;
  /** Go straight to the end of the ball in play. */
  skip = () => {};

  /** @param {TableState} table @param {PlaybackListener} listener @param {(roll: BowledBall) => number} paceOf 1 is real time */
  constructor(table, listener, paceOf = () => 1) {
    this.#paceOf = paceOf;
    this.#table = table;
    this.#listener = listener;
    // A hidden tab gets no animation frames, so the ball in play would never finish.
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** @param {TableState} table @param {BowledBall[]} rolls */
  add(table, rolls) {
    const wasIdle = this.#queue.length === 0;
    this.#table = table;
    this.#queue.push(...rolls);
    if (wasIdle) this.#drain();
  }

  async #drain() {
    while (this.#queue.length > 0) {
      const [roll] = this.#queue;
      const join = this.#listener.join?.(roll) ?? null;
      this.#listener.released(roll);
      if (document.hidden || this.#queue.length > MAX_QUEUE_LENGTH) this.#listener.landed(roll);
      else if (reducedMotion.matches) await this.#showStill(roll, join);
      else await this.#animate(roll, join);
      this.#queue.shift();
    }
    this.#listener.drained(this.#table);
  }

  /** Show the ball's track and the fallen pins as one still picture. @param {BowledBall} roll @param {Join | null} join */
  async #showStill(roll, join) {
    this.#listener.moved({ ...sceneAt(roll, Infinity), travel: 0 });
    const { hit_ms } = roll.recording;
    if (hit_ms !== null) playPart(roll, join, hit_ms - 1, Infinity);
    this.#listener.landed(roll);
    await new Promise((resolve) => setTimeout(resolve, STILL_MS / this.#paceOf(roll)));
  }

  /** @param {BowledBall} roll @param {Join | null} join */
  async #animate(roll, join) {
    const { recording } = roll;
    const { msAt, eased } = join ?? FROM_THE_STANCE;
    const countMs = settledMs(recording);
    const latestMs = recording.duration_ms + ALLOWANCE_MS + msAt(0) - SLOW_MOTION_MS;
    const endMs = Math.min(countMs + LINGER_MS, latestMs);
    const sweepMs = Math.max(countMs, endMs - SWEEP_MS);
    let [watchedMs, playhead, skipped] = [0, msAt(0), false];
    let lastFrameAt = performance.now();
    /** @param {number} untilMs */
    const playUntil = async (untilMs) => {
      while (!skipped && playhead < untilMs) {
        this.#listener.moved(
          swept(eased(sceneAt(roll, playhead)), roll.sweep, progress(playhead, sweepMs, endMs)),
        );
        skipped = await this.#nextFrame();
        const [now, fromMs] = [performance.now(), playhead];
        watchedMs += (now - lastFrameAt) * this.#paceOf(roll);
        [lastFrameAt, playhead] = [now, withSlowMotion(msAt(watchedMs), recording.hit_ms)];
        if (!skipped) playPart(roll, join, fromMs, playhead);
      }
    };
    await playUntil(countMs);
    this.#listener.landed(roll);
    await playUntil(endMs);
  }

  /** @returns {Promise<boolean>} whether the ball was skipped first */
  #nextFrame() {
    return new Promise((resolve) => {
      requestAnimationFrame(() => resolve(false));
      this.skip = () => resolve(true);
    });
  }
}

/**
 * Sound what happens between two moments. A ball that was let go on this page has been rumbling since then,
 * and its bowler feels it hit.
 * @param {BowledBall} roll @param {Join | null} join @param {number} fromMs @param {number} toMs
 */
function playPart({ recording }, join, fromMs, toMs) {
  playBetween(recording, join ? Math.max(0, fromMs) : fromMs, toMs);
  const hitMs = recording.hit_ms ?? -Infinity;
  if (fromMs < hitMs && hitMs <= toMs) join?.hit?.();
}

/** Turn time since the release into time in the recording. @param {number} ms @param {number | null} hitMs */
function withSlowMotion(ms, hitMs) {
  return hitMs === null || ms < hitMs ? ms : ms - Math.min((ms - hitMs) / 2, SLOW_MOTION_MS);
}

/** How many times faster than life the other seats' balls play. The device remembers it. */
export function othersPace() {
  return deviceStore.text(HURRY_KEY) === null ? 1 : HURRIED_PACE;
}

/** @param {HTMLElement} button a toggle, pressed while they are sped up */
export function wirePace(button) {
  button.ariaPressed = String(othersPace() > 1);
  button.addEventListener("click", () => {
    if (othersPace() > 1) deviceStore.remove(HURRY_KEY);
    else deviceStore.setText(HURRY_KEY, "yes");
    button.ariaPressed = String(othersPace() > 1);
  });
}

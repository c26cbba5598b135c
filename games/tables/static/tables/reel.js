/** @import { BowledBall } from "./types" */

import { find, query } from "../site/dom.js";
import { RUN_UP_MS, settledMs } from "./lane/motion.js";
import { reducedMotion } from "./page.js";
import { playBetween } from "./sound.js";

const SLOW_SHARE = 0.25;
const LINGER_MS = 900;
const STILL_MS = 1500;

const moment = find("#moment", HTMLInputElement);
const slow = find("#slow", HTMLInputElement);
const button = query("#play");

/** Plays, pauses and scrubs through one ball's recording on the replay page. */
export class Reel {
  #onMove;
  #frame = 0;
  #endMs = 0;
  /** @type {BowledBall | undefined} */
  #roll;

  /** @param {(ms: number) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    moment.min = String(-RUN_UP_MS);
    moment.addEventListener("input", () => {
      this.pause();
      this.#moveTo(moment.valueAsNumber);
    });
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** Show this ball, paused at its end. @param {BowledBall} roll */
  load(roll) {
    this.pause();
    this.#roll = roll;
    this.#endMs = settledMs(roll.recording) + LINGER_MS;
    moment.max = String(this.#endMs);
    this.#moveTo(this.#endMs);
  }

  /** Play from where it paused, or from the start if it has ended. @param {() => void} onEnd */
  play(onEnd = () => {}) {
    // A viewer who ticks slow motion has asked for motion, whatever their device prefers.
    const isStill = reducedMotion.matches && !slow.checked;
    const isAtEnd = moment.valueAsNumber + Number(moment.step) > this.#endMs;
    let ms = isAtEnd ? -RUN_UP_MS : moment.valueAsNumber;
    if (isStill) ms = this.#endMs - STILL_MS;
    let then = performance.now();
    const advance = () => {
      const [now, fromMs] = [performance.now(), ms];
      ms += (now - then) * (slow.checked ? SLOW_SHARE : 1);
      then = now;
      if (this.#roll) playBetween(this.#roll.recording, fromMs, ms);
      this.#moveTo(isStill ? this.#endMs : Math.min(ms, this.#endMs));
      if (ms < this.#endMs) {
        this.#frame = requestAnimationFrame(advance);
      } else {
        this.pause();
        onEnd();
      }
    };
    button.textContent = button.dataset.pause ?? "";
    advance();
  }

  redraw() {
    this.#onMove(moment.valueAsNumber);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    button.textContent = button.dataset.play ?? "";
  }

  /** @param {number} ms */
  #moveTo(ms) {
    moment.valueAsNumber = ms;
    this.#onMove(ms);
  }
}

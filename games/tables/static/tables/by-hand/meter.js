/** @import { Attempt, Cancel } from "./types" */

import { query } from "../../site/dom.js";
import { reducedMotion } from "../page.js";
import { METER } from "./reading.js";
import { startRisingTone } from "./rising-tone.js";

const [PACE_MS, LEAN_MS] = METER.marks_ms;
const END_MS = LEAN_MS + METER.window_ms;
/** A press that was made in time may take this long to reach the page. */
const DELIVERY_MS = 100;
const ON_TIME = { lean_deg: 0, pace: 0, bend_deg: 0 };

/**
 * @typedef {object} MeterListener
 * @property {() => boolean} isReady whether the viewer may bowl by it now
 * @property {() => void} started
 * @property {(reason: Cancel) => void} cancelled
 * @property {(attempt: Attempt) => void} released
 */

/**
 * The needle, for a keyboard, a mouse or one switch. One press starts it, and two more are timed against
 * its marks. A run that misses either bowls nothing: any fixed penalty could be aimed off for, with no skill.
 */
export class Meter {
  #face = query("#meter");
  #listener;
  /** @type {{startMs: number, paceLateMs: number | null, hasBounced: boolean, stopTone: () => void} | null} */
  #run = null;
  #timer = 0;
  #frame = 0;

  /** @param {HTMLElement} button @param {MeterListener} listener */
  constructor(button, listener) {
    this.#listener = listener;
    this.#place("--pace-mark", PACE_MS);
    this.#place("--lean-mark", LEAN_MS);
    this.#place("--window", METER.window_ms);
    // Timed on the way down: a click comes only when the button is let go.
    button.addEventListener("pointerdown", (press) => press.button === 0 && this.#press(press));
    // A screen reader or a switch may send only a click, which has no count.
    button.addEventListener("click", (click) => click.detail === 0 && this.#press(click));
    query("#delivery").addEventListener("keydown", (key) => this.#followKey(key, button));
  }

  get isRunning() {
    return this.#run !== null;
  }

  /** Stop the needle, and bowl nothing. */
  stop() {
    this.#run?.stopTone();
    this.#run = null;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }

  /** The keys also work from a slider, so that aiming and bowling need no Tab between. @param {KeyboardEvent} key @param {HTMLElement} button */
  #followKey(key, button) {
    if (key.key === "Escape" && this.#run) this.#cancel();
    const isOnControl = key.target === button || key.target instanceof HTMLInputElement;
    if (!this.#listener.isReady() || !isOnControl || !["Enter", " "].includes(key.key)) return;
    key.preventDefault();
    if (!key.repeat) this.#press(key);
  }

  /** @param {Event} press */
  #press({ timeStamp }) {
    const run = this.#run;
    if (!run) return this.#start(timeStamp);
    const lateMs = timeStamp - run.startMs - (run.paceLateMs === null ? PACE_MS : LEAN_MS);
    // One early press is the second half of a double click. If more were let by, drumming would beat timing.
    if (lateMs < -METER.window_ms && !run.hasBounced) {
      run.hasBounced = true;
      return;
    }
    if (Math.abs(lateMs) > METER.window_ms) return this.#cancel();
    if (run.paceLateMs !== null) return this.#release(run.paceLateMs, lateMs);
    Object.assign(run, { paceLateMs: lateMs, hasBounced: false });
    this.#place("--pace-press", PACE_MS + lateMs);
    this.#face.classList.add("paced");
    this.#cancelAfter(run.startMs + LEAN_MS);
  }

  /** @param {number} startMs */
  #start(startMs) {
    if (!this.#listener.isReady()) return;
    this.#run = { startMs, paceLateMs: null, hasBounced: false, stopTone: startRisingTone() };
    this.#face.classList.remove("paced");
    this.#cancelAfter(startMs + PACE_MS);
    this.#sweep(startMs);
    this.#listener.started();
  }

  /** @param {number} markMs */
  #cancelAfter(markMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#cancel(),
      markMs + METER.window_ms + DELIVERY_MS - performance.now(),
    );
  }

  #cancel() {
    this.stop();
    this.#face.classList.remove("paced");
    this.#place("--needle", 0);
    this.#listener.cancelled("missed-mark");
  }

  /** @param {number} paceLateMs @param {number} leanLateMs */
  #release(paceLateMs, leanLateMs) {
    this.stop();
    this.#place("--needle", LEAN_MS + leanLateMs);
    const [pace, lean_deg] = [-paceLateMs / METER.late_ms_a_pace, leanLateMs / METER.late_ms_a_degree];
    const measured = { lean_deg, pace, bend_deg: 0 };
    this.#listener.released({ device: "meter", measured, typical: ON_TIME });
  }

  /** With reduced motion the needle does not glide, but steps on each beat. @param {number} startMs */
  #sweep(startMs) {
    const ms = Math.min(Math.max(0, performance.now() - startMs), END_MS);
    this.#place("--needle", reducedMotion.matches ? ms - (ms % METER.beat_ms) : ms);
    this.#frame = requestAnimationFrame(() => this.#sweep(startMs));
  }

  /** Tell the style sheet how far along the face a moment is. @param {string} property @param {number} ms */
  #place(property, ms) {
    this.#face.style.setProperty(property, `${(100 * ms) / END_MS}%`);
  }
}

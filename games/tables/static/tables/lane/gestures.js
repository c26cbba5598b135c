/** @import { PinPose, Scene } from "../types" */
/** @import { Camera } from "./camera.js" */

import { boardAt, LANE } from "./measures.js";
import { SLOP_PX } from "./swipes.js";

/** A drag begins this far across, if that is `flatness` times as far as it has gone along. */
const DRAG = { px: SLOP_PX, flatness: 1 };
/** A thumb may drift sideways before it flicks, or flick askew, and neither must move a control. */
const DRAG_AMONG_FLICKS = { px: 26, flatness: 3 };
/** A press that has gone this far up or down is a flick or a scroll. */
const STROKE_PX = 20;
/** A tap this near a pin counts as on it: half the width of a thumb. */
const REACH_PX = 24;

/** @typedef {() => {scene: Scene, camera: Camera}} Picture */
/**
 * @typedef {object} AimListener
 * @property {(name: "stance" | "target", board: number) => void} dragged
 * @property {(pin: PinPose) => void} tapped
 * @property {() => boolean} takesFlicks
 */

/**
 * Aiming on the lane itself. A sideways drag on the approach moves the stance, one on the lane moves the
 * target, and a tap picks a pin. A stroke that starts up or down is left to the flick, or to scrolling.
 */
export class AimGestures {
  #canvas;
  #picture;
  #listener;
  /** The press that may yet be a tap or a drag, or that is a drag. @type {PointerEvent | null} */
  #press = null;
  /** What follows the pointer, once the press is a drag. @type {((column: number) => void) | null} */
  #drag = null;

  /** @param {HTMLCanvasElement} canvas @param {Picture} picture @param {AimListener} listener */
  constructor(canvas, picture, listener) {
    this.#canvas = canvas;
    this.#picture = picture;
    this.#listener = listener;
    canvas.addEventListener("pointerdown", (press) => this.#begin(press));
    // On the window, since a mouse can leave the canvas, and another script can capture the pointer.
    addEventListener("pointermove", (move) => this.#follow(move));
    addEventListener("pointerup", (lift) => this.#lift(lift));
    addEventListener("pointercancel", () => this.#end());
  }

  get isDragging() {
    return this.#drag !== null;
  }

  /** @param {PointerEvent} press */
  #begin(press) {
    this.#end();
    if (press.isPrimary && press.button === 0 && this.#picture().scene.aim) this.#press = press;
  }

  /** @param {PointerEvent} move */
  #follow(move) {
    const press = this.#press;
    if (move.pointerId !== press?.pointerId) return;
    const [rightPx, downPx] = [move.clientX - press.clientX, move.clientY - press.clientY];
    if (!this.#drag && Math.abs(downPx) >= STROKE_PX) return this.#end();
    const { px, flatness } = this.#listener.takesFlicks() ? DRAG_AMONG_FLICKS : DRAG;
    if (!this.#drag && Math.abs(rightPx) >= Math.max(px, flatness * Math.abs(downPx))) {
      const [column, row] = this.#placeOf(press);
      this.#drag = this.#dragFrom(column + Math.sign(rightPx) * px, row);
    }
    this.#drag?.(this.#placeOf(move)[0]);
  }

  /** @param {number} fromColumn @param {number} row */
  #dragFrom(fromColumn, row) {
    const { camera, scene } = this.#picture();
    const { aim, hand, seat } = scene;
    if (!aim) return null;
    const name = row > camera.project(0, 0)[1] ? "stance" : "target";
    /** @param {number} column */
    const boardIn = (column) =>
      boardAt(camera.xAt(column, name === "stance" ? LANE.stance_y : LANE.arrows_y), hand);
    return (/** @type {number} */ column) => {
      // The ball may have been bowled since, or the controls may have passed to another seat.
      const now = this.#picture().scene;
      if (!now.aim || now.seat !== seat) return this.#end();
      // By how far the pointer moves, not where it is: a finger would hide the mark that it sets.
      this.#listener.dragged(name, aim[name] + boardIn(column) - boardIn(fromColumn));
    };
  }

  /** @param {PointerEvent} lift */
  #lift(lift) {
    const press = this.#press;
    if (lift.pointerId !== press?.pointerId) return;
    const isTap =
      !this.#drag && Math.hypot(lift.clientX - press.clientX, lift.clientY - press.clientY) < SLOP_PX;
    const pin = isTap && pinNear(this.#placeOf(press), this.#picture());
    this.#end();
    if (pin) this.#listener.tapped(pin);
  }

  #end() {
    this.#press = null;
    this.#drag = null;
  }

  /** @param {PointerEvent} event */
  #placeOf({ clientX, clientY }) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}

/**
 * The standing pin that shows at a place in the picture, or else the nearest one within reach.
 * @param {number[]} place @param {ReturnType<Picture>} picture
 */
function pinNear([column, row], { scene, camera }) {
  const distances = scene.pins
    .filter(({ tilt }) => tilt === 0)
    .map((pin) => {
      const [[middle, foot], [, head]] = [0, LANE.pin_height].map((z) => camera.project(pin.x, pin.y, z));
      const acrossPx = Math.abs(column - middle) - LANE.pin_radius * camera.scale(pin.y);
      return { pin, px: Math.hypot(Math.max(0, acrossPx), Math.max(0, head - row, row - foot)) };
    });
  // Where two pins overlap, the one in front is the one that shows.
  distances.sort((one, other) => one.px - other.px || one.pin.y - other.pin.y);
  return distances.find(({ px }) => px <= REACH_PX)?.pin;
}

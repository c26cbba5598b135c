/** @import { Scene } from "../types" */

import { drawBodies } from "./bodies.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { showGauge } from "./gauge.js";
import { AimGestures } from "./gestures.js";
import { drawHouse, drawMasking } from "./house.js";
import { drawInset } from "./inset.js";
import { drawAim, drawGhost, drawThrow, drawTrack } from "./lines.js";
import { boardX, EDGE_X, LANE } from "./measures.js";
import { drawOil } from "./oil.js";
import { drawBar } from "./sweep.js";
import { preventIdleFlings } from "./swipes.js";

/** Finer pixels than this slow a phone down for no visible gain. */
const MAX_PIXEL_RATIO = 2;

/** The canvas that shows the lane. It paints when it is given a scene or a new size, and at no other time. */
export class LaneView {
  #canvas;
  /** @type {Scene} */
  #scene = { pins: [], seat: 0, hand: "right", travel: 0 };
  #gestures;
  /** Called when a pin is tapped while the bowler aims. @type {(place: {x: number, y: number}) => void} */
  onPinTap = () => {};
  /** Whether the ball is flicked on this lane. */
  takesFlicks = () => false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(name: "stance" | "target", board: number) => void} onDrag
   */
  constructor(canvas, onDrag) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.show(this.#scene)).observe(canvas);
    // Its parent also holds the buttons that lie on the lane.
    preventIdleFlings(canvas.parentElement ?? canvas);
    this.#gestures = new AimGestures(canvas, () => ({ scene: this.#scene, camera: this.#camera() }), {
      dragged: onDrag,
      tapped: (pin) => this.onPinTap(pin),
      takesFlicks: () => this.takesFlicks(),
    });
  }

  /** Whether a pointer is moving the stance or the target. */
  get isDragging() {
    return this.#gestures.isDragging;
  }

  /**
   * The place to which a finger has carried the ball from the stance. It stays on the boards.
   * @param {number} rightPx @param {number} downPx
   */
  carried(rightPx, downPx) {
    const { aim, hand } = this.#scene;
    const camera = this.#camera();
    const [column, row] = camera.project(aim ? boardX(aim.stance, hand) : 0, LANE.stance_y);
    const y = camera.yAt(row + downPx);
    return { x: Math.min(EDGE_X, Math.max(-EDGE_X, camera.xAt(column + rightPx, y))), y };
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    showGauge(scene);
    // A canvas that is hidden has no size, and is painted when it gets one.
    if (this.#canvas.clientWidth === 0 || this.#canvas.clientHeight === 0) return;
    const brush = new Brush(this.#context(), this.#camera());
    drawHouse(brush);
    drawOil(brush, scene);
    if (scene.ghost) drawGhost(brush, scene.ghost);
    if (scene.throw) drawThrow(brush, scene.throw, scene.hand);
    else if (scene.track) drawTrack(brush, scene.track);
    if (scene.aim) drawAim(brush, scene.aim, scene.hand);
    drawBodies(brush, scene);
    if (scene.bar) drawBar(brush, scene.bar);
    drawMasking(brush, scene.hand);
    drawInset(brush, scene);
  }

  #camera() {
    return new Camera(this.#canvas.clientWidth, this.#canvas.clientHeight, this.#scene.travel);
  }

  /** A context that draws in CSS pixels. */
  #context() {
    const canvas = this.#canvas;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((px) => Math.round(px * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.lineJoin = "round";
    return context;
  }
}

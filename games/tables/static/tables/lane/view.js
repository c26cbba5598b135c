/** @import { Scene } from "../types" */

import { drawBodies } from "./bodies.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { drawHouse, drawMasking } from "./house.js";
import { drawInset } from "./inset.js";
import { drawAim, drawGhost, drawTrack } from "./lines.js";
import { boardAt, LANE } from "./measures.js";
import { drawOil } from "./oil.js";
import { drawBar } from "./sweep.js";

/** Finer pixels than this slow a phone down for no visible gain. */
const MAX_PIXEL_RATIO = 2;

/** The canvas that shows the lane. It paints when it is given a scene or a new size, and at no other time. */
export class LaneView {
  #canvas;
  /** @type {Scene} */
  #scene = { pins: [], seat: 0, travel: 0 };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(name: "stance" | "target", board: number) => void} onDrag
   */
  constructor(canvas, onDrag) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.show(this.#scene)).observe(canvas);
    canvas.addEventListener("pointerdown", (press) => this.#drag(press, onDrag));
    canvas.addEventListener("lostpointercapture", () => {
      canvas.onpointermove = null;
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    // A canvas that is hidden has no size, and is painted when it gets one.
    if (this.#canvas.clientWidth === 0 || this.#canvas.clientHeight === 0) return;
    const brush = new Brush(this.#context(), this.#camera());
    drawHouse(brush);
    drawOil(brush, scene.seat);
    if (scene.ghost) drawGhost(brush, scene.ghost);
    if (scene.aim) drawAim(brush, scene.aim);
    if (scene.track) drawTrack(brush, scene.track);
    drawBodies(brush, scene);
    if (scene.bar) drawBar(brush, scene.bar);
    drawMasking(brush);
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

  /**
   * A drag on the approach moves the stance, and one on the lane moves the target.
   * @param {PointerEvent} press
   * @param {(name: "stance" | "target", board: number) => void} onDrag
   */
  #drag(press, onDrag) {
    const { aim } = this.#scene;
    if (!aim) return;
    const camera = this.#camera();
    const name = press.offsetY > camera.project(0, 0)[1] ? "stance" : "target";
    const y = name === "stance" ? LANE.stance_y : LANE.arrows_y;
    // By how far the pointer moves, not where it is: a finger would hide the mark that it sets.
    const grip = aim[name] - boardAt(camera.xAt(press.offsetX, y));
    this.#canvas.setPointerCapture(press.pointerId);
    this.#canvas.onpointermove = (move) => onDrag(name, grip + boardAt(camera.xAt(move.offsetX, y)));
  }
}

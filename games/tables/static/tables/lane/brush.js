/** @import { Camera } from "./camera.js" */

/** @typedef {[x: number, y: number, z?: number]} Point */
/** @typedef {string | CanvasGradient} Paint */

/** Paints shapes that are given in the lane's own mm. */
export class Brush {
  /** @param {CanvasRenderingContext2D} context @param {Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
  }

  /** @param {Point[]} points @param {Paint} paint */
  polygon(points, paint) {
    this.#trace(points);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  /** @param {Point[]} points @param {Paint} paint @param {number} widthPx @param {number[]} dashes */
  line(points, paint, widthPx, dashes = []) {
    this.#trace(points);
    this.context.strokeStyle = paint;
    this.context.lineWidth = widthPx;
    this.context.setLineDash(dashes);
    this.context.stroke();
  }

  /**
   * A rectangle on the floor.
   * @param {number} left @param {number} right @param {number} fromY @param {number} toY @param {Paint} paint
   */
  strip(left, right, fromY, toY, paint) {
    if (toY <= this.camera.nearY) return;
    this.polygon(
      [
        [left, fromY],
        [right, fromY],
        [right, toY],
        [left, toY],
      ],
      paint,
    );
  }

  /** A round mark on the floor. @param {number} x @param {number} y @param {number} radius @param {Paint} paint */
  spot(x, y, radius, paint) {
    if (y <= this.camera.nearY) return;
    const radiusPx = radius * this.camera.scale(y);
    this.context.beginPath();
    this.context.ellipse(...this.camera.project(x, y), radiusPx, radiusPx * 0.42, 0, 0, 2 * Math.PI);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  /** Colours spread evenly between two points. @param {Point} from @param {Point} to @param {string[]} colours */
  fade(from, to, colours) {
    const gradient = this.context.createLinearGradient(...this.#project(from), ...this.#project(to));
    return withStops(gradient, colours);
  }

  /** @param {Point[]} points */
  #trace(points) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.#project(point));
  }

  /** What lies behind the camera has no place in the picture. @param {Point} point */
  #project([x, y, z]) {
    return this.camera.project(x, Math.max(y, this.camera.nearY), z);
  }
}

/** @param {CanvasGradient} gradient @param {string[]} colours */
export function withStops(gradient, colours) {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

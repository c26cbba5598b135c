/** @import { Camera } from "./camera.js" */

import { between } from "./measures.js";

/** @typedef {[x: number, y: number, z?: number]} Point */
/** @typedef {{shades: string[], from: Point, to: Point}} Fade it runs up the picture, from one point to the other */
/** @typedef {string | CanvasPattern} Paint */

/** Paints shapes that are given in the lane's own mm. */
export class Brush {
  /** @param {CanvasRenderingContext2D} context @param {Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
  }

  /** @param {Point[]} points @param {Paint | Fade} paint */
  polygon(points, paint) {
    this.#trace(points);
    if (typeof paint === "object" && "shades" in paint) {
      this.#fillInBands(paint);
    } else {
      this.context.fillStyle = paint;
      this.context.fill();
    }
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
   * @param {number} left @param {number} right @param {number} fromY @param {number} toY @param {Paint | Fade} paint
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

  /** Flat bands on whole pixels cost a fraction of a gradient, and leave no seams. @param {Fade} fade */
  #fillInBands({ shades, from, to }) {
    const { context } = this;
    const { width, height } = context.canvas;
    const ratio = context.getTransform().d;
    const [fromRow, toRow] = [from, to].map((point) => this.#project(point)[1] * ratio);
    context.save();
    context.clip();
    context.resetTransform();
    let bottom = height;
    for (const [index, shade] of shades.entries()) {
      const share = (index + 1) / shades.length;
      const top = share === 1 ? 0 : Math.round(between(fromRow, toRow, share));
      context.fillStyle = shade;
      context.fillRect(0, top, width, bottom - top);
      bottom = top;
    }
    context.restore();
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

/** Paints each prize ball on the page, as the lane does. */

import { lookOf, paintBall } from "../tables/lane/ball-looks.js";

/** @type {WeakSet<Element>} */
const painted = new WeakSet();

function paintNewBalls() {
  for (const canvas of document.querySelectorAll("canvas[data-look]")) {
    if (canvas instanceof HTMLCanvasElement && !painted.has(canvas)) paint(canvas);
    painted.add(canvas);
  }
}

/** @param {HTMLCanvasElement} canvas */
function paint(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const radius = canvas.width / 2;
  context.setTransform(radius, 0, 0, radius, radius, radius);
  paintBall(context, lookOf(canvas.dataset.look));
  // Its finger holes.
  context.fillStyle = "#05060ed9";
  for (const [x, y] of [
    [0.02, -0.36],
    [0.36, -0.3],
    [0.16, 0.14],
  ]) {
    context.beginPath();
    context.arc(x, y, 0.11, 0, 2 * Math.PI);
    context.fill();
  }
}

paintNewBalls();
// A live page replaces parts of itself.
new MutationObserver(paintNewBalls).observe(document.body, { childList: true, subtree: true });

/** Paints a picture once so that each frame can copy it. Without a GPU, gradients and thin shapes are slow. */

/**
 * @param {number} width @param {number} height in pixels
 * @param {(context: CanvasRenderingContext2D) => void} paint
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function sprite(width, height, paint, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings)));
  return canvas;
}

/**
 * A drawing that is copied at any size and angle, from a sprite a little finer than it is shown.
 * @param {[left: number, top: number, width: number, height: number]} box its bounds, in its own units
 * @param {(context: CanvasRenderingContext2D) => void} paint
 * @returns {(context: CanvasRenderingContext2D) => void}
 */
export function stamp(box, paint) {
  const [left, top, width, height] = box;
  /** @type {HTMLCanvasElement[]} each 1.5 times as fine as the last */
  const sprites = [];
  return (context) => {
    const { a, b } = context.getTransform();
    const step = Math.max(0, Math.ceil(Math.log(1.2 * Math.hypot(a, b)) / Math.log(1.5)));
    const [widthPx, heightPx] = [width, height].map((units) => Math.ceil(units * 1.5 ** step));
    sprites[step] ??= sprite(widthPx, heightPx, (sheet) => {
      sheet.scale(widthPx / width, heightPx / height);
      sheet.translate(-left, -top);
      paint(sheet);
    });
    context.drawImage(sprites[step], ...box);
  };
}

/** @param {CanvasGradient} gradient @param {string[]} colours */
export function withStops(gradient, colours) {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

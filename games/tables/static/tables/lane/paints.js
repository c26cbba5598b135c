/** Makes cheap fills for large surfaces, where a canvas gradient or a smoothed picture would take most of a frame. */

/** @import { Brush } from "./brush.js" */

import { between, DECK_Y } from "./measures.js";
import { sprite } from "./sprites.js";

/** @typedef {[left: number, right: number, colour: string]} Stripe */

/** This many shades are enough to hide the steps between them. */
const SHADES_A_COLOUR = 24;
/** A fan is enlarged smoothly once, so that it needs no smoothing in each frame. */
const FAN_ENLARGEMENT = 1.6;

/** The shades that lead from each colour to the next. @param {string[]} colours as #rrggbb or #rrggbbaa */
export function fade(colours) {
  const stops = colours.map((hex) =>
    [1, 3, 5, 7].map((at) => Number.parseInt(`${hex}ff`.slice(at, at + 2), 16)),
  );
  return stops.slice(1).flatMap((to, stop) =>
    Array.from({ length: SHADES_A_COLOUR }, (_, shade) => {
      const share = (shade + 0.5) / SHADES_A_COLOUR;
      const channels = stops[stop].map((from, channel) => Math.round(between(from, to[channel], share)));
      return `#${channels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
    }),
  );
}

/**
 * Stripes that run the length of the floor. They fan out from the vanishing point wherever the camera is,
 * so one picture of them serves for the whole of its travel.
 * @param {Stripe[]} stripes in mm, the undermost first
 * @returns {(brush: Brush) => CanvasPattern}
 */
export function fan(stripes) {
  const halfWidthMm = Math.max(...stripes.flatMap(([left, right]) => [Math.abs(left), Math.abs(right)]));
  /** @type {{sizePx: number, pattern: CanvasPattern} | undefined} */
  let kept;
  return ({ context, camera }) => {
    const sizePx = Math.ceil(
      FAN_ENLARGEMENT * Math.min(camera.width, camera.height) * context.getTransform().a,
    );
    if (kept?.sizePx !== sizePx) kept = { sizePx, pattern: fanned(stripes, halfWidthMm, sizePx) };
    const [nearScale, deckScale] = [camera.scale(camera.nearY), camera.scale(DECK_Y)];
    const rows = ((camera.height - camera.project(0, DECK_Y)[1]) * nearScale) / (nearScale - deckScale);
    const halfWidthPx = halfWidthMm * nearScale;
    kept.pattern.setTransform({
      a: (2 * halfWidthPx) / sizePx,
      d: rows / sizePx,
      e: camera.width / 2 - halfWidthPx,
      f: camera.height - rows,
    });
    return kept.pattern;
  };
}

/** @param {Stripe[]} stripes @param {number} halfWidthMm @param {number} sizePx */
function fanned(stripes, halfWidthMm, sizePx) {
  // The spare rows keep the top of the pattern from bleeding into the foot of the picture.
  const overrun = 1.01;
  const plainPx = Math.ceil(sizePx / FAN_ENLARGEMENT);
  const plain = sprite(plainPx, Math.ceil(plainPx * overrun), (sheet) => {
    sheet.setTransform(plainPx / 2 / halfWidthMm, 0, 0, plainPx, plainPx / 2, 0);
    for (const [left, right, colour] of stripes) {
      sheet.beginPath();
      sheet.moveTo(0, 0);
      for (const x of [left, right]) sheet.lineTo(x * overrun, overrun);
      sheet.fillStyle = colour;
      sheet.fill();
    }
  });
  const heightPx = (plain.height * sizePx) / plainPx;
  const canvas = sprite(sizePx, heightPx, (sheet) => sheet.drawImage(plain, 0, 0, sizePx, heightPx), {
    alpha: false,
  });
  return /** @type {CanvasPattern} */ (canvas.getContext("2d")?.createPattern(canvas, "repeat"));
}

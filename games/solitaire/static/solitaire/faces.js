/** The face of a playing card, 100 wide and 140 high. */

import { copyOf, find, say } from "../site/dom.js";

const SIDES = [34, 66];
const MIDDLE = 50;

/** By value: the heights of the pips down each side, and of those down the middle. */
const PIPS = [
  [[], [70]],
  [[], [30, 110]],
  [[], [30, 70, 110]],
  [[30, 110], []],
  [[30, 110], [70]],
  [[30, 70, 110], []],
  [[30, 70, 110], [50]],
  [
    [30, 70, 110],
    [50, 90],
  ],
  [[30, 57, 83, 110], [70]],
  [
    [30, 57, 83, 110],
    [43, 97],
  ],
];

/** @param {number} value @param {string | null} suit */
export function faceOf(value, suit) {
  const face = copyOf("#face");
  face.dataset.suit = String(suit);
  for (const index of face.querySelectorAll("text")) index.textContent = value === 1 ? "A" : String(value);
  const [sides, middle] = PIPS[value - 1];
  const spots = [...SIDES.flatMap((x) => sides.map((y) => [x, y])), ...middle.map((y) => [MIDDLE, y])];
  for (const [x, y] of spots) {
    const pip = document.createElementNS("http://www.w3.org/2000/svg", "use");
    pip.setAttribute(
      "transform",
      `translate(${x} ${y}) rotate(${y > 70 ? 180 : 0}) scale(${value > 1 ? 0.84 : 2.4})`,
    );
    find(".pips", SVGGElement, face).append(pip);
  }
  for (const pip of face.querySelectorAll("use")) pip.setAttribute("href", `#${suit}`);
  return face;
}

/** @param {number} value @param {string | null} suit */
export function nameOf(value, suit) {
  return say(String(suit), { value: value === 1 ? say("ace") : value });
}

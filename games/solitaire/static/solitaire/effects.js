/** The cards' animations and sounds. */

/** @import { CardPlayJson } from "../site/api-types" */

import { query } from "../site/dom.js";
import { knock, tone } from "../site/sound.js";
import { pileSpot, pinSpot } from "./felt.js";

const ROLL_MS = 180;
const FALL_MS = 320;
const DEAL_GAP_MS = 30;
const FANFARES_HZ = new Map([
  ["X", [523, 659, 784, 1047]],
  ["/", [523, 784]],
]);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} element @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} timing */
async function move(element, keyframes, timing) {
  if (!reducedMotion.matches) await element.animate(keyframes, { easing: "ease-out", ...timing }).finished;
}

export function flick() {
  knock({ hz: 3200, lengthS: 0.04, volume: 0.4 });
}

/** The ball card runs into the pins, and they scatter. @param {CardPlayJson} play */
export function topple({ pile, pins }) {
  const ball = query(".face", pileSpot(pile));
  const [from, to] = [ball, pinSpot(pins[0])].map((card) => card.getBoundingClientRect());
  const arrival = { translate: `${to.x - from.x}px ${to.y - from.y}px`, rotate: "25deg", scale: 0.7 };
  tone({ hz: 80, lengthS: 0.3, volume: 0.4 });
  return Promise.all([
    move(
      ball,
      [
        { ...arrival, opacity: 1, offset: 0.7 },
        { ...arrival, opacity: 0 },
      ],
      {
        duration: ROLL_MS / 0.7,
        fill: "forwards",
      },
    ),
    ...pins.map(fall),
  ]);
}

/** @param {number} pin @param {number} order */
function fall(pin, order) {
  const side = (pin + order) % 2 ? 1 : -1;
  const delay = ROLL_MS + order * 45;
  knock({ hz: 650 + pin * 70, lengthS: 0.22, volume: 2, afterS: delay / 1000 });
  const fallen = { translate: `${side * 45}% -55%`, rotate: `${side * 80}deg`, scale: 0.6, opacity: 0 };
  return move(query(".face", pinSpot(pin)), [fallen], { duration: FALL_MS, delay, fill: "forwards" });
}

export function deal() {
  for (const [order, face] of query("#felt").querySelectorAll("button > span").entries()) {
    const delay = order * DEAL_GAP_MS;
    knock({ hz: 2600, lengthS: 0.03, volume: 0.2, afterS: delay / 1000 });
    if (face instanceof HTMLElement) turnUp(face, delay);
  }
}

/** @param {HTMLElement} face */
export function turnUp(face, delay = 0) {
  move(face, [{ scale: "0 1" }, { scale: "1" }], { duration: 180, delay, fill: "backwards" });
}

/** Flash how a ball ended across the table. @param {string} mark @param {string} words */
export function cheer(mark, words) {
  for (const [order, hz] of (FANFARES_HZ.get(mark) ?? []).entries()) {
    tone({ hz, lengthS: 0.45, volume: 0.15, afterS: order * 0.09 });
  }
  const banner = query("#banner");
  banner.textContent = words;
  const shown = { opacity: 1, scale: 1 };
  move(banner, [{ scale: 0.6 }, { ...shown, offset: 0.15 }, { ...shown, offset: 0.8 }, {}], {
    duration: 1200,
  });
}

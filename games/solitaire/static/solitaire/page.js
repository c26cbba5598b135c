/** What the server gave the page, and the shapes of its answers. */

/** @import { Card } from "../site/card.js" */

import { part } from "../site/dom.js";

/**
 * @typedef {{pile: number, pins: number[]}} Play
 * @typedef {Play | "end-ball"} Move
 * @typedef {object} Position
 * @property {(number | null)[]} pins
 * @property {{top: number | null, count: number}[]} piles
 * @property {{pins: (string | null)[], piles: (string | null)[]}} suits
 * @typedef {object} Progress
 * @property {"playing" | "finished"} status
 * @property {number} version
 * @property {string | null} daily
 * @property {boolean} late
 * @property {boolean} published
 * @property {boolean} hinted
 * @property {boolean} can_undo
 * @property {Ball[]} skipped_balls
 * @typedef {Position & {frame: number, ball: number, usable_piles: number[], card: Card}} Ball
 * @typedef {Ball & Progress} Game
 */

/** @type {{game: Game, api: string, first_game: boolean, frames: number}} */
export const setup = JSON.parse(part("#setup").textContent);

/** @param {string} selector @param {() => unknown} action */
export function onPress(selector, action) {
  const button = part(selector);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
}

/** Unlike `disabled`, this leaves a button the keyboard's focus. @param {HTMLElement} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

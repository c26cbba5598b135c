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
 * @property {boolean} hinted
 * @property {number} frame
 * @property {number} ball
 * @property {boolean} can_undo
 * @property {number[]} usable_piles
 * @property {Card} card
 * @typedef {Position & Progress} Game
 */

/** @type {{game: Game, api: string, first_game: boolean, published: boolean, frames: number}} */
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

/** The setup that the server gave the page, and helpers for its buttons. */

/** @import { SolitaireState } from "../site/api-types" */

import { query } from "../site/dom.js";

/** @typedef {Pick<SolitaireState, "pins" | "piles" | "suits">} FaceUpCards */

/** @type {{game: SolitaireState, api: string, first_game: boolean, boxes: number[]}} */
export const setup = JSON.parse(query("#setup").textContent);

/** @param {string} selector @param {() => unknown} action */
export function onPress(selector, action) {
  const button = query(selector);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
}

/** Unlike `disabled`, this leaves a button the keyboard's focus. @param {HTMLElement} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

/** Press a button by its `aria-keyshortcuts`, while the focus is inside this element. @param {HTMLElement} within */
export function wireKeys(within) {
  within.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    for (const button of within.querySelectorAll("button")) {
      if (button.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase()) button.click();
    }
  });
  within.focus({ preventScroll: true });
}

/** The cards on the table: ten pins and three piles. */

/** @import { CardPlayJson } from "../site/api-types" */
/** @import { FaceUpCards } from "./page.js" */

import { query, say } from "../site/dom.js";
import { faceOf, nameOf } from "./faces.js";
import { enable } from "./page.js";

/** @param {number} pin */
export function pinSpot(pin) {
  return query(`[data-pin="${pin}"]`);
}

/** @param {number} pile */
export function pileSpot(pile) {
  return query(`[data-pile="${pile}"]`);
}

/** @param {FaceUpCards} position @param {number[]} usablePiles none, when the cards are only to be looked at */
export function layOut({ pins, piles, suits }, usablePiles) {
  for (const [index, value] of pins.entries()) {
    const spot = pinSpot(index + 1);
    const card = place(spot, value, suits.pins[index]);
    spot.ariaLabel = say(card ? "pin" : "fallen-pin", { pin: index + 1, card });
    enable(spot, card !== null && usablePiles.length > 0);
  }
  for (const [index, { top, count }] of piles.entries()) {
    const spot = pileSpot(index + 1);
    const card = place(spot, top, suits.piles[index]);
    spot.ariaLabel = say(card ? "pile" : "empty-pile", { pile: index + 1, card, count });
    spot.dataset.count = String(count);
    spot.classList.toggle("resting", usablePiles.length > 0 && !usablePiles.includes(index + 1));
    enable(spot, card !== null && usablePiles.length > 0);
  }
}

/** Leave the cards as they lie, but only to be looked at. */
export function freeze() {
  for (const spot of query("#felt").querySelectorAll("button")) enable(spot, false);
}

/** Returns the card's name. @param {HTMLElement} spot @param {number | null} value @param {string | null} suit */
function place(spot, value, suit) {
  spot.replaceChildren(...(value === null ? [] : [faceOf(value, suit)]));
  return value === null ? null : nameOf(value, suit);
}

/** Lift the cards that the player has picked. @param {number | null} pile @param {number[]} pins */
export function lift(pile, pins) {
  for (const spot of query("#felt").querySelectorAll("button")) {
    spot.ariaPressed = String(Number(spot.dataset.pile) === pile || pins.includes(Number(spot.dataset.pin)));
  }
}

/** Ring the cards of a play, or none. @param {CardPlayJson | null} play */
export function pointAt(play) {
  const spots = play ? [pileSpot(play.pile), ...play.pins.map(pinSpot)] : [];
  for (const spot of query("#felt").querySelectorAll("button")) {
    spot.classList.toggle("pointed", spots.includes(spot));
  }
}

/** Light the ball cards that would take the picked pins. @param {number[]} piles */
export function light(piles) {
  for (const spot of query(".piles").querySelectorAll("button")) {
    spot.classList.toggle("fits", piles.includes(Number(spot.dataset.pile)));
  }
}

/** Plays and positions in words, for the eye and for a screen reader. */

/** @import { CardPlayJson, SolitaireBallState, SolitaireState } from "../site/api-types" */
/** @import { FaceUpCards } from "./page.js" */

import { query, say } from "../site/dom.js";

const MARK_WORDS = new Map([
  ["X", "strike"],
  ["/", "spare"],
  ["-", "miss"],
]);

/** Such as "9 + 8 = 17". @param {FaceUpCards} position @param {number[]} pins */
export function sumOf(position, pins) {
  const values = pins.map((pin) => position.pins[pin - 1] ?? 0);
  const sum = values.reduce((total, value) => total + value, 0);
  return values.length > 1 ? `${values.join(" + ")} = ${sum}` : values.join("");
}

/** The values that fill a phrase about a play. @param {FaceUpCards} position @param {CardPlayJson} play */
export function blanksOf(position, { pile, pins }) {
  return {
    pile,
    ball: position.piles[pile - 1].top,
    pins: say(pins.length > 1 ? "pins" : "one-pin", { numbers: pins.join(", ") }),
    sum: sumOf(position, pins),
  };
}

/** The marks that a move wrote on the card. @param {SolitaireBallState} before @param {SolitaireBallState} after */
export function newMarks(before, after) {
  const [earlier, later] = [before, after].map(({ card }) => card.frames.flatMap((frame) => frame.marks));
  return later.slice(earlier.length);
}

/** @param {string} mark */
export function wordsFor(mark) {
  return say(MARK_WORDS.get(mark) ?? "count", { mark });
}

/** @param {SolitaireState} game */
export function progressOf({ status, frame, ball, card }) {
  return status === "playing" ? say("progress", { frame, ball }) : say("over", { total: card.total });
}

/** @param {SolitaireBallState} skipped */
export function whySkipped({ ball, usable_piles }) {
  return say(usable_piles.length > 0 ? "skipped" : "skipped-empty", { ball });
}

/** @param {FaceUpCards} position */
export function ballCardsOf({ piles }) {
  return say("ball-cards", { cards: piles.map(({ top }) => top ?? say("none")).join(", ") });
}

/** @param {string[]} sentences */
export function announce(...sentences) {
  const line = document.createElement("p");
  line.textContent = sentences.join(" ");
  query("#calls").append(line);
}

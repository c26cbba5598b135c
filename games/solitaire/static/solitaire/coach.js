/** Writes the advice under the cards: hints, and the guidance in a player's first frame. */

/** @import { Hint, LegalPlays, SolitaireState } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { query, say, write } from "../site/dom.js";
import { blanksOf } from "./commentary.js";
import { pointAt } from "./felt.js";
import { setup } from "./page.js";

/** @param {string} words @param {"plain" | "allowed" | "refused"} verdict */
export function advise(words, verdict = "plain") {
  write(query("#advice"), words);
  query("#solitaire").dataset.verdict = verdict;
}

/** @param {SolitaireState} game @param {Hint["move"]} move */
export function showHint(game, move) {
  pointAt(move === "end-ball" ? null : move);
  advise(move === "end-ball" ? say("hint-end-ball") : say("hint", blanksOf(game, move)));
}

/** @param {SolitaireState} game */
export function isGuided(game) {
  return setup.first_game && game.status === "playing" && game.frame === 1;
}

/**
 * Choose a play to teach with, of two pins if there is one. It is only legal, not wise, so it is no hint.
 * @param {SolitaireState} game
 */
export async function lessonFor(game) {
  /** @type {LegalPlays} */
  const { plays } = await callApi(`${setup.api}/plays`);
  const play = plays.find(({ pins }) => pins.length === 2) ?? plays[0];
  const stage = game.ball > 1 ? "second-ball" : game.pins.includes(null) ? "same-ball" : "first-play";
  return { play, words: say(`lesson-${stage}`, blanksOf(game, play)) };
}

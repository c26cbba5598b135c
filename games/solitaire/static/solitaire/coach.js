/** The line under the table: the running sum, and a word on what to do next. */

/** @import { Game, Move, Play } from "./page.js" */

import { callApi } from "../site/api.js";
import { part, say, write } from "../site/dom.js";
import { blanksOf } from "./commentary.js";
import { pointAt } from "./felt.js";
import { setup } from "./page.js";

/** @param {string} words @param {"plain" | "allowed" | "refused"} verdict */
export function advise(words, verdict = "plain") {
  write(part("#advice"), words);
  part("#solitaire").dataset.verdict = verdict;
}

/** @param {Game} game @param {Move} move */
export function showHint(game, move) {
  pointAt(move === "end-ball" ? null : move);
  advise(move === "end-ball" ? say("hint-end-ball") : say("hint", blanksOf(game, move)));
}

/** @param {Game} game */
export function isGuided(game) {
  return setup.first_game && game.status === "playing" && game.frame === 1;
}

/**
 * A play to learn from: two pins show the adding best. It is only legal, not wise, so it is no hint.
 * @param {Game} game
 */
export async function lessonFor(game) {
  /** @type {{plays: Play[]}} */
  const { plays } = await callApi(`${setup.api}/plays`);
  const play = plays.find(({ pins }) => pins.length === 2) ?? plays[0];
  const stage = game.ball > 1 ? "second-ball" : game.pins.includes(null) ? "same-ball" : "first-play";
  return { play, words: say(`lesson-${stage}`, blanksOf(game, play)) };
}

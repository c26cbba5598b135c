/** A move waits in the browser's storage until the server has answered it, so that it outlives the page. */

/** @import { Game, Move } from "./page.js" */

import { postOnce } from "../site/api.js";
import { setup } from "./page.js";

/** @typedef {Move | "undo"} Step */

/** It tries until it has an answer. @param {Game} game @param {Step} step @returns {Promise<Game>} */
export async function send({ version }, step) {
  localStorage.setItem(setup.api, JSON.stringify({ version, step }));
  const [path, cards] = typeof step === "string" ? [step, {}] : ["plays", step];
  try {
    return await postOnce(`${setup.api}/${path}`, { ...cards, version });
  } finally {
    localStorage.removeItem(setup.api);
  }
}

/**
 * What an earlier page left unanswered, if the game still stands where it was made.
 * @param {Game} game
 * @returns {Step | null}
 */
export function unsent({ version }) {
  const kept = JSON.parse(localStorage.getItem(setup.api) ?? "null");
  if (kept?.version === version) return kept.step;
  if (kept?.version < version) localStorage.removeItem(setup.api);
  return null;
}

/** A move waits in the browser's storage until the server has answered it, so that it outlives the page. */

/** @import { Hint, SolitaireState } from "../site/api-types" */

import { postOnce } from "../site/api.js";
import { setup } from "./page.js";

/** @typedef {Hint["move"] | "undo"} Step */

/** Post a step, retrying until it is answered. @param {SolitaireState} game @param {Step} step @returns {Promise<SolitaireState>} */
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
 * The step that an earlier page left unanswered, if the game has not moved on since.
 * @param {SolitaireState} game
 * @returns {Step | null}
 */
export function unsent({ version }) {
  const kept = JSON.parse(localStorage.getItem(setup.api) ?? "null");
  if (kept?.version === version) return kept.step;
  if (kept?.version < version) localStorage.removeItem(setup.api);
  return null;
}

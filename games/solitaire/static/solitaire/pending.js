/** A move waits in the browser's storage until the server has answered it, so that it outlives the page. */

/** @import { Hint, SolitaireState } from "../site/api-types" */

import { postOnce } from "../site/api.js";
import { deviceStore } from "../site/storage.js";
import { setup } from "./page.js";

/** @typedef {Hint["move"] | "undo"} Step */

/** Post a step, retrying until it is answered. @param {SolitaireState} game @param {Step} step @returns {Promise<SolitaireState>} */
export async function send({ version }, step) {
  deviceStore.set(setup.api, { version, step });
  const [path, cards] = typeof step === "string" ? [step, {}] : ["plays", step];
  try {
    return await postOnce(`${setup.api}/${path}`, { ...cards, version });
  } finally {
    deviceStore.remove(setup.api);
  }
}

/**
 * The step that an earlier page left unanswered, if the game has not moved on since.
 * @param {SolitaireState} game
 * @returns {Step | null}
 */
export function unsent({ version }) {
  const kept = deviceStore.get(setup.api);
  if (kept?.version === version) return kept.step;
  if (kept?.version < version) deviceStore.remove(setup.api);
  return null;
}

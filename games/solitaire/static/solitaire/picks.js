/** The cards that the player has picked. Whether they make a play is for the server to say. */

/** @import { CardPlayJson, SolitaireState } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { query, say, write } from "../site/dom.js";
import { advise } from "./coach.js";
import { sumOf } from "./commentary.js";
import { flick } from "./effects.js";
import { lift, light } from "./felt.js";
import { setup } from "./page.js";

/** A player who picks faster than this is not waiting for advice. */
const PAUSE_MS = 120;

export class Picks {
  /** @type {number | null} */
  #pile = null;
  /** @type {number[]} */
  #pins = [];
  #game = setup.game;
  /** Counts the changes, so that a late answer about earlier cards is dropped. */
  #changes = 0;

  /** @param {SolitaireState} game */
  clear(game) {
    this.#game = game;
    this.#pile = null;
    this.#pins = [];
    this.#show();
  }

  /** @param {number} pin */
  pickPin(pin) {
    this.#pins = this.#pins.includes(pin)
      ? this.#pins.filter((other) => other !== pin)
      : [...this.#pins, pin];
    flick();
    this.#show();
    // The play itself says why it is refused, so a check that fails loses only the advice.
    this.#check().catch(() => {});
  }

  /**
   * A ball card picked after pins is a play. Pins alone never are: 7 may be on its way to 7 + 10.
   * @param {number} pile
   * @returns {CardPlayJson | null}
   */
  pickPile(pile) {
    const isPlay = this.#pins.length > 0;
    this.#pile = !isPlay && pile === this.#pile ? null : pile;
    flick();
    this.#show();
    return isPlay ? { pile, pins: this.#pins } : null;
  }

  #show() {
    this.#changes++;
    lift(this.#pile, this.#pins);
    light([]);
    write(query("#sum"), sumOf(this.#game, this.#pins));
    write(query("#refusal"), "");
    if (this.#pins.length > 0) advise(say("pick-ball"));
    else advise(say(this.#pile === null ? "pick" : "pick-pins"));
  }

  async #check() {
    const asked = this.#changes;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (asked !== this.#changes || this.#pins.length === 0) return;
    const piles = this.#pile === null ? this.#game.usable_piles : [this.#pile];
    const verdicts = await Promise.all(
      piles.map((pile) => callApi(`${setup.api}/check`, { pile, pins: this.#pins })),
    );
    if (asked !== this.#changes) return;
    const fitting = piles.filter((_, index) => verdicts[index].allowed);
    light(fitting);
    if (fitting.length > 0) advise(say("allowed"), "allowed");
    else if (this.#pile !== null) advise(verdicts[0].detail, "refused");
  }
}

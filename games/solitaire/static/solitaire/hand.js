/** The cards that the player has picked. Whether they make a play is for the server to say. */

/** @import { Game, Play } from "./page.js" */

import { attempt, call } from "../site/api.js";
import { part, say, write } from "../site/dom.js";
import { advise } from "./coach.js";
import { sumOf } from "./commentary.js";
import { flick } from "./effects.js";
import { lift } from "./felt.js";
import { setup } from "./page.js";

export class Hand {
  /** @type {number | null} */
  #pile = null;
  /** @type {number[]} */
  #pins = [];
  #game = setup.game;
  /** Counts the changes, so that a late answer about earlier cards is dropped. */
  #changes = 0;

  /** @param {Game} game */
  empty(game) {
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
    attempt(() => this.#check());
  }

  /**
   * A ball card picked after pins is a play. Pins alone never are: 7 may be on its way to 7 + 10.
   * @param {number} pile
   * @returns {Play | null}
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
    write(part("#sum"), sumOf(this.#game, this.#pins));
    write(part("#refusal"), "");
    if (this.#pins.length > 0) advise(say("pick-ball"));
    else advise(say(this.#pile === null ? "pick" : "pick-pins"));
  }

  async #check() {
    if (this.#pile === null || this.#pins.length === 0) return;
    const asked = this.#changes;
    const { allowed, detail } = await call(`${setup.api}/check`, { pile: this.#pile, pins: this.#pins });
    if (asked === this.#changes) advise(allowed ? say("allowed") : detail, allowed ? "allowed" : "refused");
  }
}

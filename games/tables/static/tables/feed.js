/** @import { CatchUp, RollState, TableSocketMessage, TableState } from "../site/api-types" */

import { callApi, isOffline, Refusal } from "../site/api.js";
import { query, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { reconnectingSocket } from "../site/socket.js";
import { isOver, setup } from "./page.js";

const POLL_MS = 2000;
/** After two missed heartbeats the socket is dead, whatever the browser thinks. */
const SILENCE_MS = 12_000;

/** Follows the table by socket, or else by polling. Its listener gets every roll once and in order, and never an older table. */
export class Feed {
  #table = setup.table;
  #listener;
  #socketIsUp = false;
  /** A table that is over does not reconnect by itself. */
  #hasHungUp = false;

  /** @param {(table: TableState, rolls: RollState[]) => void} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#connect();
    this.#poll();
    addEventListener("online", () => this.catchUp());
    whenShownAgain(() => this.#resume());
  }

  /**
   * Fetch whatever has happened since the last roll that was seen.
   * @param {(error: Error) => void} onError by default nothing, since the next poll or heartbeat tries again
   */
  async catchUp(onError = () => {}) {
    /** @type {CatchUp | undefined} */
    const news = await callApi(`${setup.api}/rolls?after=${this.#table.next_roll - 1}`).catch(onError);
    if (news) this.#accept(news.table, news.rolls);
  }

  /** Catch up after the page was away. A refusal is shown, since the viewer may have lost access. */
  #resume() {
    if (this.#hasHungUp) this.#connect();
    this.catchUp((error) => {
      if (error instanceof Refusal) write(query("#refusal"), error.message);
    });
  }

  /**
   * @param {TableState} table
   * @param {RollState[]} rolls
   * @returns {boolean} false if a roll that led to this table is missing
   */
  #accept(table, rolls) {
    if (table.version < this.#table.version) return true;
    const unseen = rolls.filter(({ number }) => number >= this.#table.next_roll);
    if (this.#table.next_roll + unseen.length !== table.next_roll) return false;
    this.#table = table;
    this.#listener(table, unseen);
    return true;
  }

  /** @param {TableSocketMessage} message */
  #receive(message) {
    const isUpToDate =
      "table" in message
        ? this.#accept(message.table, message.roll ? [message.roll] : [])
        : message.version <= this.#table.version;
    if (!isUpToDate || !this.#socketIsUp) this.catchUp();
    this.#socketIsUp = true;
    document.dispatchEvent(new CustomEvent("table:push", { detail: message }));
  }

  #connect() {
    this.#hasHungUp = false;
    reconnectingSocket(setup.socket, {
      silenceMs: SILENCE_MS,
      onmessage: ({ data }) => this.#receive(JSON.parse(data)),
      onlost: () => {
        this.#socketIsUp = false;
        this.#hasHungUp = isOver(this.#table);
        return !this.#hasHungUp;
      },
    });
  }

  async #poll() {
    while (!isOver(this.#table)) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!this.#socketIsUp || isOffline()) await this.catchUp();
    }
  }
}

/** @import { Push, Roll, Table } from "./types" */

import { backoffMs, callApi, isOffline, Refusal } from "../site/api.js";
import { part, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { setup } from "./page.js";

const POLL_MS = 2000;
/** Two heartbeats missed: the socket is dead, whatever the browser thinks. */
const SILENCE_MS = 12_000;

/** Follows the table. Its listener gets every roll once and in order, and never an older table. */
export class Feed {
  #table = setup.table;
  #listener;
  #socketIsUp = false;
  /** A table that is over does not reconnect by itself. */
  #hasHungUp = false;
  #failures = 0;

  /** @param {(table: Table, rolls: Roll[]) => void} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#connect();
    this.#poll();
    addEventListener("online", () => this.catchUp());
    whenShownAgain(() => this.#resume());
  }

  /** Fetch whatever has happened since the last roll that was seen. */
  async catchUp() {
    // A failure is already on the page, and the next poll or heartbeat tries again.
    const news = await this.#fetchNews().catch(() => null);
    if (news) this.#accept(news.table, news.rolls);
  }

  #fetchNews() {
    return callApi(`${setup.api}/rolls?after=${this.#table.next_roll - 1}`);
  }

  /** While the page was away, the viewer may have left a private table, or signed out. */
  async #resume() {
    if (this.#hasHungUp) this.#connect();
    const news = await this.#fetchNews().catch((error) => {
      if (error instanceof Refusal) write(part("#refusal"), error.message);
    });
    if (news) this.#accept(news.table, news.rolls);
  }

  get #isOver() {
    return !["waiting", "playing"].includes(this.#table.status);
  }

  /**
   * @param {Table} table
   * @param {Roll[]} rolls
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

  /** @param {Push} push */
  #receive({ version, table, roll }) {
    const upToDate = table ? this.#accept(table, roll ? [roll] : []) : version <= this.#table.version;
    if (!upToDate || !this.#socketIsUp) this.catchUp();
    this.#socketIsUp = true;
    this.#failures = 0;
  }

  #connect() {
    this.#hasHungUp = false;
    const socket = new WebSocket(location.origin.replace("http", "ws") + setup.socket);
    const giveUp = () => {
      clearTimeout(silence);
      socket.onclose = socket.onmessage = null;
      socket.close();
      this.#socketIsUp = false;
      this.#hasHungUp = this.#isOver;
      if (!this.#hasHungUp) setTimeout(() => this.#connect(), backoffMs(this.#failures++));
    };
    let silence = setTimeout(giveUp, SILENCE_MS);
    socket.onclose = giveUp;
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(giveUp, SILENCE_MS);
      const push = JSON.parse(data);
      this.#receive(push);
      document.dispatchEvent(new CustomEvent("table:push", { detail: push }));
    };
  }

  async #poll() {
    while (!this.#isOver) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!this.#socketIsUp || isOffline()) await this.catchUp();
    }
  }
}

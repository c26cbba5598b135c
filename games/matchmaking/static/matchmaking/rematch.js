/** The rematch, which takes the place of "Play again" at a table with more than one seat. */

/** @import { Table } from "../tables/types" */
/** @typedef {{offers: number[], table: string | null}} Standing */

import { callApi, reportFailure } from "../site/api.js";
import { copyOf, part, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { ownSeat, setup } from "../tables/page.js";
import { tableUrl } from "./links.js";
import { say } from "./words.js";

/** A finished table's socket is not opened again if it drops. */
const POLL_MS = 5000;

/** @type {Table | null} */
let finished = null;
/** @type {Standing} */
let standing = { offers: [], table: null };
let latestAsked = 0;
let lastPushMs = Date.now();

/** @param {Table} table */
export function showRematch(table) {
  // A league game has a next step of its own in place of this button.
  const playAgain = document.querySelector("#play-again");
  if (!playAgain || !table.ending || table.seats.length < 2 || ownSeat(table) === null) return;
  finished = table;
  playAgain.replaceWith(copyOf("#rematch-controls"));
  part("#offer-rematch").addEventListener("click", () => reportFailure(offer));
  part("#no-rematch").addEventListener("click", () => reportFailure(() => ask("no-rematch", {})));
  if (table.seats.filter(({ player }) => player !== null).length > 1) setInterval(poll, POLL_MS);
  hearRematch();
}

/** An offer lapses with no push, and no push comes on a socket that has gone silent. */
function poll() {
  const isDeaf = Date.now() - lastPushMs > 2 * POLL_MS && !document.hidden;
  if (!standing.table && (standing.offers.length > 0 || isDeaf)) hearRematch();
}

export function hearRematch() {
  // A failure is already on the page.
  if (finished) ask("rematch").catch(() => null);
}

async function offer() {
  await ask("rematch", {});
  if (standing.table) goTo(standing.table);
}

/** @param {string} path @param {object} [body] */
async function ask(path, body) {
  const asked = ++latestAsked;
  /** @type {Standing} */
  const answer = await callApi(`${setup.api}/${path}`, body);
  if (finished && (asked === latestAsked || answer.table)) show(answer, finished);
}

/** @param {Standing} latest @param {Table} table */
function show(latest, table) {
  const before = standing;
  standing = latest;
  const hasOffered = (/** @type {Standing} */ { offers }) => offers.some((seat) => seat === ownSeat(table));
  if (latest.table && !before.table && hasOffered(before)) goTo(latest.table);

  const isOpen = !latest.table && latest.offers.length > 0;
  const isWaiting = isOpen && hasOffered(latest);
  const button = part("#offer-rematch");
  write(button, say(latest.table ? "go" : isOpen && !isWaiting ? "accept" : "rematch"));
  button.setAttribute("aria-disabled", String(isWaiting));
  if (!isOpen && document.activeElement === part("#no-rematch")) button.focus();
  part("#no-rematch").hidden = !isOpen;
  write(part("#no-rematch"), say(isWaiting ? "withdraw" : "decline"));

  const news = part("#rematch-news");
  if (isOpen)
    write(news, say(isWaiting ? "offered" : "wanted", { name: table.seats[latest.offers[0]].name }));
  else if (before.offers.length > 0) write(news, latest.table ? "" : say("off"));
}

/** @param {string} id */
function goTo(id) {
  location.assign(tableUrl(id));
}

whenShownAgain(hearRematch);
document.addEventListener("table:push", () => {
  lastPushMs = Date.now();
});

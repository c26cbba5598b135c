/** Shows the rematch buttons, which take the place of "Play again" at a table with more than one seat. */

/** @import { RematchState, TableState } from "../site/api-types" */

import { callApi, reportFailure } from "../site/api.js";
import { copyOf, query, say, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { hasLeft, ownSeat, setup, tableUrl } from "../tables/page.js";

/** Polling is needed because a finished table's socket is not opened again if it drops. */
const POLL_MS = 5000;

/** @type {TableState | null} */
let finished = null;
/** @type {RematchState} */
let rematch = { offers: [], table: null };
let latestRequest = 0;
let shownRequest = 0;
const handAtFirst = ownHand(setup.table);
let lastPushMs = Date.now();

/** @param {TableState} table */
export function showRematch(table) {
  // A league's or a tournament's game has a next step of its own in place of this button.
  const playAgain = document.querySelector("#play-again");
  if (!playAgain || !table.ending || table.seats.length < 2 || ownSeat(table) === null) return;
  finished = table;
  playAgain.replaceWith(copyOf("#rematch-controls"));
  query("#offer-rematch").addEventListener("click", () => reportFailure(offer));
  query("#no-rematch").addEventListener("click", () => reportFailure(() => fetchRematch("no-rematch", {})));
  if (table.seats.filter(({ player }) => player !== null).length > 1) setInterval(poll, POLL_MS);
  refreshRematch();
}

/** Ask again if an offer is open, since it lapses with no push, or if the socket has gone silent. */
function poll() {
  const isSilent = Date.now() - lastPushMs > 2 * POLL_MS && !document.hidden;
  if (!rematch.table && (rematch.offers.length > 0 || isSilent)) refreshRematch();
}

export function refreshRematch() {
  // A failure is already on the page.
  if (finished) fetchRematch("rematch").catch(() => null);
}

/** @param {TableState} table */
function ownHand(table) {
  const seat = ownSeat(table);
  return seat === null ? null : table.seats[seat].hand;
}

/** The hand in the player's settings, unless they have changed hands since this page was drawn. */
function presentHand() {
  const hand = finished && ownHand(finished);
  return hand === handAtFirst ? query("#social").dataset.hand : hand;
}

async function offer() {
  await fetchRematch("rematch", { hand: presentHand() });
  if (rematch.table) location.assign(tableUrl(rematch.table));
}

/** @param {string} path @param {object} [body] */
async function fetchRematch(path, body) {
  const thisRequest = ++latestRequest;
  /** @type {RematchState} */
  const answer = await callApi(`${setup.api}/${path}`, body);
  // Answers can overtake each other. One that names the new table is never out of date.
  if (!finished || (thisRequest < shownRequest && !answer.table)) return;
  shownRequest = Math.max(shownRequest, thisRequest);
  show(answer, finished);
}

/** @param {RematchState} latest @param {TableState} table */
function show(latest, table) {
  const before = rematch;
  rematch = latest;
  const hasOffered = (/** @type {RematchState} */ { offers }) =>
    offers.some((seat) => seat === ownSeat(table));
  if (latest.table && !before.table && hasOffered(before)) location.assign(tableUrl(latest.table));

  const isOpen = !latest.table && latest.offers.length > 0;
  const isWaiting = isOpen && hasOffered(latest);
  const button = query("#offer-rematch");
  write(button, say(latest.table ? "go" : isOpen && !isWaiting ? "accept" : "rematch"));
  button.setAttribute("aria-disabled", String(isWaiting));
  const canSayNo = isWaiting || (isOpen && !othersPlayedOn(table));
  if (!canSayNo && document.activeElement === query("#no-rematch")) button.focus();
  query("#no-rematch").hidden = !canSayNo;
  write(query("#no-rematch"), say(isWaiting ? "withdraw" : "decline"));

  const news = query("#rematch-news");
  if (isOpen)
    write(news, say(isWaiting ? "offered" : "wanted", { name: table.seats[latest.offers[0]].name }));
  else if (before.offers.length > 0) write(news, latest.table ? "" : say("off"));
}

/** Whether the game went on after the viewer left, so that a rematch can too. @param {TableState} table */
function othersPlayedOn(table) {
  return hasLeft(table) && table.ending?.seat !== ownSeat(table);
}

whenShownAgain(refreshRematch);
document.addEventListener("table:push", () => {
  lastPushMs = Date.now();
});

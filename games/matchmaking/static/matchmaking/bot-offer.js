/** While the host of a public table waits, tells the server that they are still there, and offers a bot. */

/** @import { TableState } from "../site/api-types" */

import { callApi, reportFailure } from "../site/api.js";
import { copyOf, find, query } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { ownSeat, setup, tableUrl } from "../tables/page.js";

const OFFER_AFTER_MS = 15_000;
const STILL_HERE_MS = 20_000;
// The waits at which `closeness.py` widens a search. It can move only when it asks.
const WIDENS_AFTER_MS = [5_000, 10_000, 15_000];

const place = query("#bot-offer");
let offerTimer = 0;
let stillHereTimer = 0;
/** @type {number[] | undefined} */
let wideningTimers;

/** @param {TableState} table */
export function showBotOffer(table) {
  if (table.status === "waiting" && ownSeat(table) === 0 && !table.private) {
    offerTimer ||= setTimeout(offer, OFFER_AFTER_MS);
    stillHereTimer ||= setInterval(keepWaiting, STILL_HERE_MS);
    wideningTimers ??= WIDENS_AFTER_MS.map((ms) => setTimeout(keepWaiting, ms));
  } else {
    for (const timer of wideningTimers ?? []) clearTimeout(timer);
    clearInterval(stillHereTimer);
    stillHereTimer = 0;
    clearTimeout(offerTimer);
    place.replaceChildren();
  }
}

async function keepWaiting() {
  // A failure is ignored, since this is sent again soon.
  const table = await callApi(`${setup.api}/waiting`, { move: true }).catch(() => null);
  if (table && table.id !== setup.table.id) location.replace(tableUrl(table.id));
}

function offer() {
  place.replaceChildren(copyOf("#bot-offer-words"));
  const button = find("button", HTMLButtonElement, place);
  const level = Number(button.value);
  button.addEventListener("click", () => reportFailure(() => callApi(`${setup.api}/bots`, { level })));
  place.scrollIntoView({ block: "nearest" });
}

whenShownAgain(() => stillHereTimer && keepWaiting());

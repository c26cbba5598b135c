/** The host of a public table waits: the page says that they are still there, and offers them a bot. */

/** @import { Table } from "../tables/types" */

import { callApi, reportFailure } from "../site/api.js";
import { copyOf, find, part } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { ownSeat, setup } from "../tables/page.js";
import { tableUrl } from "./links.js";

const TIMEOUT_MS = 15_000;
const STILL_HERE_MS = 20_000;

const place = part("#bot-offer");
let timer = 0;
let pulse = 0;

/** @param {Table} table */
export function showBotOffer(table) {
  if (table.status === "waiting" && ownSeat(table) === 0 && !table.private) {
    timer ||= setTimeout(offer, TIMEOUT_MS);
    pulse ||= setInterval(keepWaiting, STILL_HERE_MS);
  } else {
    clearInterval(pulse);
    pulse = 0;
    clearTimeout(timer);
    place.replaceChildren();
  }
}

async function keepWaiting() {
  // The next one makes up for one that is lost.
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

whenShownAgain(() => pulse && keepWaiting());

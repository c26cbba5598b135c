/** The host of a public table waits: the page says that they are still there, and offers them a bot. */

/** @import { Table } from "../tables/types" */

import { attempt, call } from "../site/api.js";
import { copyOf, find, part } from "../site/dom.js";
import { ownSeat, setup } from "../tables/page.js";

const PATIENCE_MS = 15_000;
const STILL_HERE_MS = 20_000;

const place = part("#bot-offer");
let timer = 0;
let pulse = 0;

/** @param {Table} table */
export function showBotOffer(table) {
  if (table.status === "waiting" && ownSeat(table) === 0 && !table.private) {
    timer ||= setTimeout(offer, PATIENCE_MS);
    pulse ||= setInterval(keepWaiting, STILL_HERE_MS);
  } else {
    clearInterval(pulse);
    clearTimeout(timer);
    place.replaceChildren();
  }
}

function keepWaiting() {
  // The next one makes up for one that is lost.
  call(`${setup.api}/waiting`, {}).catch(() => null);
}

function offer() {
  place.replaceChildren(copyOf("#bot-offer-words"));
  const button = find("button", HTMLButtonElement, place);
  const level = Number(button.value);
  button.addEventListener("click", () => attempt(() => call(`${setup.api}/bots`, { level })));
  place.scrollIntoView({ block: "nearest" });
}

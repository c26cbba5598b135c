/** A bot for the host of a public table to which nobody comes. */

/** @import { Table } from "../tables/types" */

import { attempt, call } from "../site/api.js";
import { copyOf, find, part } from "../site/dom.js";
import { ownSeat, setup } from "../tables/page.js";

const PATIENCE_MS = 15_000;

const place = part("#bot-offer");
let timer = 0;

/** @param {Table} table */
export function showBotOffer(table) {
  if (table.status === "waiting" && ownSeat(table) === 0 && !table.private) {
    timer ||= setTimeout(offer, PATIENCE_MS);
  } else {
    clearTimeout(timer);
    place.replaceChildren();
  }
}

function offer() {
  place.replaceChildren(copyOf("#bot-offer-words"));
  const button = find("button", HTMLButtonElement, place);
  const level = Number(button.value);
  button.addEventListener("click", () => attempt(() => call(`${setup.api}/bots`, { level })));
  place.scrollIntoView({ block: "nearest" });
}

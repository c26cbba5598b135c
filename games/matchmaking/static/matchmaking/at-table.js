/** The other people at a table. It follows the table page by that page's two events. */

/** @import { Table } from "../tables/types" */

import { part } from "../site/dom.js";
import { setup } from "../tables/page.js";
import { showBotOffer } from "./bot-offer.js";
import { hearCourtesy, showCourtesies } from "./cheers.js";
import { hearRematch, showRematch } from "./rematch.js";

let shown = setup.table;

/** @param {Table} table */
function show(table) {
  shown = table;
  showPeople(table);
  showBotOffer(table);
  showCourtesies(table);
  showRematch(table);
}

/** @param {Table} table */
function showPeople({ seats, rated }) {
  part("#rated").hidden = !rated;
  part("#unrated").hidden = rated;
  const gone = part("#social").dataset.gone?.split(" ");
  const people = seats.filter(({ player }) => player !== null && !gone?.includes(String(player)));
  const names = people.map(({ name }) => String(name));
  const profiles = part("#profiles");
  // Drawn again only for a change, since that throws the keyboard's focus off a link.
  if (profiles.dataset.names === names.join()) return;
  profiles.dataset.names = names.join();
  profiles.replaceChildren(...names.flatMap((name) => [" · ", linkToProfile(name)]));
}

/** @param {string} name */
function linkToProfile(name) {
  const href = part("#social").dataset.profile?.replace("NAME", encodeURIComponent(name));
  return Object.assign(document.createElement("a"), { href, textContent: name });
}

document.addEventListener("table:shown", (event) => show(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("table:push", (event) => {
  const push = /** @type {CustomEvent} */ (event).detail;
  hearCourtesy(push, shown);
  if (push.type === "rematch") hearRematch();
});
show(shown);

/** Adds profile links, cheers, a bot offer and rematches to the table page, by listening to its events. */

/** @import { TableSocketMessage, TableState } from "../site/api-types" */

import { find, query } from "../site/dom.js";
import { setup } from "../tables/page.js";
import { showBotOffer } from "./bot-offer.js";
import { announceMessage, showCheerButtons } from "./cheers.js";
import { refreshRematch, showRematch } from "./rematch.js";

// `say` looks for phrases in the table page's own template.
find("#words", HTMLTemplateElement).content.append(find("#social-words", HTMLTemplateElement).content);

let shown = setup.table;

/** @param {TableState} table */
function show(table) {
  shown = table;
  showRatedAndProfiles(table);
  showBotOffer(table);
  showCheerButtons(table);
  showRematch(table);
}

/** @param {TableState} table */
function showRatedAndProfiles({ seats, rated, status }) {
  const players = seats.filter(({ player }) => player !== null);
  const couldBeRated = query("#social").dataset.ratedLane === "true" && players.length > 1;
  const isForGuest = !rated && couldBeRated && players.some(({ guest }) => guest);
  query("#rated").hidden = !rated;
  query("#unrated").hidden = rated || isForGuest;
  query("#unrated-for-guest").hidden = !isForGuest;
  const gone = query("#social").dataset.gone?.split(" ");
  const people = players.filter(({ player }) => !gone?.includes(String(player)));
  const hasStarted = status !== "waiting" && status !== "cancelled";
  const hasOthers = people.some(({ player }) => player !== setup.player);
  document.querySelector("#report")?.toggleAttribute("hidden", !(hasStarted && hasOthers));
  const names = people.map(({ name }) => String(name));
  const profiles = query("#profiles");
  // Drawn again only for a change, since that throws the keyboard's focus off a link.
  if (profiles.dataset.names === names.join()) return;
  profiles.dataset.names = names.join();
  profiles.replaceChildren(...names.flatMap((name) => [" · ", linkToProfile(name)]));
}

/** @param {string} name */
function linkToProfile(name) {
  const href = query("#social").dataset.profile?.replace("NAME", encodeURIComponent(name));
  return Object.assign(document.createElement("a"), { href, textContent: name });
}

document.addEventListener("table:shown", (event) => show(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("table:push", (event) => {
  const message = /** @type {CustomEvent<TableSocketMessage>} */ (event).detail;
  announceMessage(message, shown);
  if (message.type === "rematch") refreshRematch();
});
show(shown);

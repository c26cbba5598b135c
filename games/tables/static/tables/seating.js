/** Handles what comes before and after the bowling: taking a seat, leaving, the result and the next game. */

/** @import { TableState } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { copyOf, find, query, say } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { savePreferences } from "../site/preferences.js";
import { showHandSwitch, wireHandSwitch } from "./hand-switch.js";
import { isSharedDevice, onPress, ownSeat, setup, tableUrl } from "./page.js";
import { showDepartures, wireResigning } from "./resigning.js";

let shown = setup.table;
/** @type {TableState | undefined} */
let nextTable;

/** @param {() => Promise<void>} catchUp */
export function wireSeating(catchUp) {
  wireResigning(catchUp);
  wireHandSwitch(catchUp);
  onPress("#sit", async () => {
    await callApi(`${setup.api}/join`, { hand: query("#hand-switch").dataset.hand });
    // The page is drawn afresh for a seated player, who is given the invite link.
    location.reload();
  });
  onPress("#leave-table", async () => {
    await callApi(`${setup.api}/resign`, {});
    location.assign(find("#lobby", HTMLAnchorElement).href);
  });
  onPress("#other-way", async () => {
    const way = { by_hand: !shown.by_hand };
    // Saved first, since the page reloads as soon as it hears of the change.
    await savePreferences(way);
    await callApi(`${setup.api}/way`, way);
    await catchUp();
  });
  onPress("#play-again", playAgain);
  onPress("#copy-invite", copyInvite);
  document.addEventListener("table:shown", (event) => {
    shown = /** @type {CustomEvent<TableState>} */ (event).detail;
    showDepartures(shown);
    showHandSwitch(shown);
    // A guest who sits down at a waiting table makes it unrated.
    query("#waiting .rating").textContent = say(shown.rated ? "rated" : "unrated");
  });
  whenShownAgain(() => {
    nextTable = undefined;
  });
}

/** @param {TableState} table */
export function showResult(table) {
  if (!table.result) return;
  // Closed now, since an open dialog would keep the focus from the verdict.
  find("#confirm-resign", HTMLDialogElement).close();
  query("#ending").textContent = table.result.early_end;
  // A handicap can reverse the table's verdict, so a tournament gives its own, through event.js.
  if (document.querySelector("#event-outcome")) return;
  const standings = table.seats.toSorted((one, other) => Number(one.place) - Number(other.place));
  query("#places").replaceChildren(
    ...standings.map(({ place, name, total }) => {
      const row = copyOf("#place");
      row.dataset.place = query(".place", row).textContent = String(place);
      query(".name", row).textContent = name;
      query(".score", row).textContent = String(total);
      return row;
    }),
  );
  query("#verdict").textContent = ownVerdict(table) ?? table.result.verdict;
}

/** Reword the verdict if it names the viewer, alone on this device, or else return null. @param {TableState} table */
function ownVerdict(table) {
  const [winner, ...tied] = table.seats.filter(({ place }) => place === 1);
  if (tied.length > 0 || isSharedDevice(table) || table.seats.indexOf(winner) !== ownSeat(table)) return null;
  return table.seats.length === 1 ? say("your-score", { total: winner.total }) : say("you-win");
}

/** A second press while the next table loads goes to the same one. */
async function playAgain() {
  nextTable ??= await openTableLike(shown);
  location.assign(tableUrl(nextTable.id));
}

/** Open a table on the same terms as one that the viewer sits at. @param {TableState} table @returns {Promise<TableState>} */
function openTableLike(table) {
  const { ruleset, lane, clock, by_hand, play_on, seats } = table;
  return callApi(setup.api.replace(/\/[^/]+$/, ""), {
    ...{ ruleset, lane, clock, by_hand, play_on, private: table.private, seats: seats.length },
    hand: seats.find(({ player }) => player === setup.player)?.hand,
    bots: seats.map(({ bot }) => bot).filter((level) => level !== null),
    companions: seats.filter(({ companion }) => companion).map(({ name }) => name),
  });
}

async function copyInvite() {
  find("#invite-link", HTMLInputElement).select();
  // navigator.clipboard is withheld over plain HTTP.
  if (document.execCommand("copy")) query("#copy-invite").textContent = say("copied");
}

/** Handles what comes before and after the bowling: taking a seat, leaving, the result and the next game. */

/** @import { TableState } from "../site/api-types" */

import { callApi, reportFailure } from "../site/api.js";
import { copyOf, find, query, say } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { ownSeat, setup, tableUrl } from "./page.js";

/** @type {TableState | undefined} */
let nextTable;

/** @param {() => Promise<void>} catchUp */
export function wireSeating(catchUp) {
  const confirmation = find("#confirm-resign", HTMLDialogElement);
  onPress("#resign", async () => confirmation.showModal());
  onPress("#resign-for-good", async () => {
    confirmation.close();
    await callApi(`${setup.api}/resign`, {});
    await catchUp();
  });
  onPress("#sit", async () => {
    await callApi(`${setup.api}/join`, {});
    // The page is drawn afresh for a seated player, who is given the invite link.
    location.reload();
  });
  onPress("#leave-table", async () => {
    await callApi(`${setup.api}/resign`, {});
    location.assign(find("#lobby", HTMLAnchorElement).href);
  });
  onPress("#play-again", playAgain);
  onPress("#copy-invite", copyInvite);
  whenShownAgain(() => {
    nextTable = undefined;
  });
}

/** @param {TableState} table */
export function showResult(table) {
  if (!table.result) return;
  find("#confirm-resign", HTMLDialogElement).close();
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
  query("#ending").textContent = table.result.early_end;
}

/** Reword the verdict if it names the viewer alone, or else return null. @param {TableState} table */
function ownVerdict(table) {
  const [winner, ...tied] = table.seats.filter(({ place }) => place === 1);
  if (tied.length > 0 || table.seats.indexOf(winner) !== ownSeat(table)) return null;
  return table.seats.length === 1 ? say("practice-over", { total: winner.total }) : say("you-win");
}

/** Open another table like this one. A second press while it loads goes to the same table. */
async function playAgain() {
  const { ruleset, lane, clock, seats } = setup.table;
  const bots = seats.map(({ bot }) => bot).filter((level) => level !== null);
  const options = { ruleset, lane, clock, bots, seats: seats.length, private: setup.table.private };
  nextTable ??= await callApi(setup.api.replace(/\/[^/]+$/, ""), options);
  location.assign(tableUrl(String(nextTable?.id)));
}

async function copyInvite() {
  find("#invite-link", HTMLInputElement).select();
  // navigator.clipboard is withheld over plain HTTP.
  if (document.execCommand("copy")) query("#copy-invite").textContent = say("copied");
}

/**
 * Wire a button, if this viewer has it. It waits for one press to finish before it takes another.
 * @param {string} selector
 * @param {() => Promise<void>} action
 */
function onPress(selector, action) {
  let busy = false;
  document.querySelector(selector)?.addEventListener("click", async () => {
    if (busy) return;
    busy = true;
    await reportFailure(action);
    busy = false;
  });
}

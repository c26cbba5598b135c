/** Before and after the bowling: taking a seat, leaving, resigning, the result and the next game. */

/** @import { Table } from "./types" */

import { attempt, call } from "../site/api.js";
import { copyOf, find, part, say } from "../site/dom.js";
import { ownSeat, setup } from "./page.js";

/** @param {() => Promise<void>} catchUp */
export function wireSeating(catchUp) {
  const confirmation = find("#confirm-resign", HTMLDialogElement);
  onPress("#resign", async () => confirmation.showModal());
  onPress("#resign-for-good", async () => {
    confirmation.close();
    await call(`${setup.api}/resign`, {});
    await catchUp();
  });
  onPress("#sit", async () => {
    await call(`${setup.api}/join`, {});
    // The page is drawn afresh for a seated player, who is given the invite link.
    location.reload();
  });
  onPress("#leave-table", async () => {
    await call(`${setup.api}/resign`, {});
    location.assign(find("#lobby", HTMLAnchorElement).href);
  });
  onPress("#play-again", playAgain);
  onPress("#copy-invite", copyInvite);
}

/** @param {Table} table */
export function showResult(table) {
  if (table.status !== "finished" || !table.ending) return;
  find("#confirm-resign", HTMLDialogElement).close();
  const standings = table.seats.toSorted((one, other) => Number(one.place) - Number(other.place));
  part("#places").replaceChildren(
    ...standings.map(({ place, name, total }) => {
      const row = copyOf("#place");
      row.dataset.place = part(".place", row).textContent = String(place);
      part(".name", row).textContent = name;
      part(".score", row).textContent = String(total);
      return row;
    }),
  );
  const { cause, seat } = table.ending;
  part("#verdict").textContent = verdict(table);
  part("#ending").textContent = seat === null ? "" : say(cause, { name: table.seats[seat].name });
}

/** @param {Table} table */
function verdict(table) {
  const winners = table.seats.filter(({ place }) => place === 1);
  if (table.seats.length === 1) return say("practice-over", { total: table.seats[0].total });
  if (winners.length > 1) return say("draw");
  return table.seats.indexOf(winners[0]) === ownSeat(table)
    ? say("you-win")
    : say("winner", { name: winners[0].name });
}

/** Open another table like this one. */
async function playAgain() {
  const { ruleset, lane, clock, seats } = setup.table;
  const bots = seats.map(({ bot }) => bot).filter((level) => level !== null);
  const options = { ruleset, lane, clock, bots, seats: seats.length, private: setup.table.private };
  const { id } = await call(setup.api.replace(/\/[^/]+$/, ""), options);
  location.assign(location.pathname.replace(new RegExp(`${setup.table.id}.*`), id));
}

async function copyInvite() {
  find("#invite-link", HTMLInputElement).select();
  // navigator.clipboard is withheld over plain HTTP.
  if (document.execCommand("copy")) part("#copy-invite").textContent = say("copied");
}

/**
 * Wire a button, if this viewer has it. A doubled click counts once.
 * @param {string} selector
 * @param {() => Promise<void>} action
 */
function onPress(selector, action) {
  let busy = false;
  document.querySelector(selector)?.addEventListener("click", async (event) => {
    if (busy || (event instanceof MouseEvent && event.detail > 1)) return;
    busy = true;
    await attempt(action);
    busy = false;
  });
}

/** Cheers, and more time for an opponent. */

/** @import { Table } from "../tables/types" */

import { callApi, reportFailure } from "../site/api.js";
import { part } from "../site/dom.js";
import { ownSeat, setup } from "../tables/page.js";
import { say } from "./words.js";

const SHOWN_MS = 4000;
/** Closing at once would put a link under the second half of a double press. */
const CLOSE_AFTER_MS = 500;

let ownName = "";
let timer = 0;

/** @param {Table} table */
export function showCourtesies(table) {
  const seat = ownSeat(table);
  const people = table.seats.filter(({ player }) => player !== null);
  const isOpponentUp = table.turn !== null && table.turn !== seat && table.seats[table.turn].bot === null;
  ownName = seat === null ? "" : String(table.seats[seat].name);
  part("#cheer-buttons").hidden = seat === null || people.length < 2;
  if (part("#cheer-buttons").hidden) showCheers(false);
  part("#more-time").hidden = !isOpponentUp;
}

/** @param {{type: string, seat: number, cheer: string}} push @param {Table} table */
export function hearCourtesy({ type, seat, cheer }, table) {
  if (type === "time") tell(say("gave-time", { name: table.seats[seat].name }));
  if (type === "cheer" && seat !== ownSeat(table)) tellCheer(table.seats[seat].name, cheer);
}

/** @param {string | null} name @param {string} cheer */
function tellCheer(name, cheer) {
  tell(say("cheered", { name, cheer: part(`#cheers [value="${cheer}"]`).textContent }));
}

/** @param {string} words */
function tell(words) {
  const aside = part("#aside");
  aside.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(() => aside.replaceChildren(), SHOWN_MS);
}

/** @param {boolean} isOpen */
function showCheers(isOpen) {
  const cheers = part("#cheers");
  if (!isOpen && cheers.contains(document.activeElement)) part("#cheer").focus();
  cheers.hidden = !isOpen;
  part("#cheer").setAttribute("aria-expanded", String(isOpen));
  if (isOpen) cheers.scrollIntoView({ block: "nearest" });
}

part("#cheer").addEventListener("click", () => showCheers(Boolean(part("#cheers").hidden)));
part("#social").addEventListener("keydown", ({ key }) => key === "Escape" && showCheers(false));
part("#more-time").addEventListener("click", () =>
  reportFailure(() => callApi(`${setup.api}/more-time`, {})),
);
part("#cheers").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  setTimeout(() => showCheers(false), CLOSE_AFTER_MS);
  reportFailure(async () => {
    // Shown from the answer, so that it looks the same to its sender whether or not it was passed on.
    const { cheer } = await callApi(`${setup.api}/cheers`, { cheer: target.value });
    tellCheer(ownName, cheer);
  });
});

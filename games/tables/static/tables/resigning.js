/** Asks before somebody resigns, and tells everybody who has left a game that goes on. */

/** @import { Resignation, TableState } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { copyOf, find, query, say, write } from "../site/dom.js";
import { hasLeft, isSharedDevice, onPress, seatAtControls, seatsBowledHere, setup } from "./page.js";

const EVERYBODY = "everybody";

const dialog = find("#confirm-resign", HTMLDialogElement);
const cost = query("#cost-of-resigning");
/** The template's words for a resignation that ends the game. A league's or a tournament's has its own. */
const USUAL_COST = cost.textContent.trim();

let shown = setup.table;

/** @param {() => Promise<void>} catchUp */
export function wireResigning(catchUp) {
  onPress("#resign", async () => {
    listLeavers();
    showCost();
    dialog.showModal();
  });
  onPress("#resign-for-good", async () => {
    dialog.close();
    await callApi(`${setup.api}/resign`, resignation());
    await catchUp();
  });
  query("#leavers").addEventListener("change", showCost);
}

/** @param {TableState} table */
export function showDepartures(table) {
  const before = shown;
  shown = table;
  // The question is out of date once the game is over, or somebody whom it names has left.
  const isStale = seatsBowledHere(table).length !== seatsBowledHere(before).length;
  if (table.status !== "playing" || isStale) dialog.close();
  else if (dialog.open) showCost();

  const news = query("#departures");
  write(news, table.status === "playing" ? departureNews() : "");
  // The controls have gone, and the keyboard's focus with them.
  if (table.status === "playing" && hasLeft(table) && !hasLeft(before)) news.focus();
}

function departureNews() {
  const leavings = shown.seats.flatMap(({ departure, name }) => (departure ? say(departure, { name }) : []));
  if (leavings.length === 0) return "";
  return [...leavings, say(hasLeft(shown) ? "goes-on-without-you" : "goes-on")].join(" ");
}

/** Offer each bowler who shares this device, starting with the one at the controls. */
function listLeavers() {
  const seats = isSharedDevice(shown) ? seatsBowledHere(shown) : [];
  const choices = seats.map((seat) => leaverChoice(String(seat), String(shown.seats[seat].name)));
  if (shown.survives_leaving && seats.length > 1) choices.push(leaverChoice(EVERYBODY, say(EVERYBODY)));
  query("#leaver-choices").replaceChildren(...choices);
  query("#leavers").hidden = choices.length === 0;
}

/** @param {string} value @param {string} label */
function leaverChoice(value, label) {
  const choice = copyOf("#leaver");
  Object.assign(find("input", HTMLInputElement, choice), {
    value,
    checked: value === String(seatAtControls(shown)),
  });
  query(".name", choice).textContent = label;
  return choice;
}

/** Who is chosen in the dialog. With no list to choose from, it is the viewer. @returns {Partial<Resignation>} */
function resignation() {
  const chosen = dialog.querySelector(":checked");
  if (!(chosen instanceof HTMLInputElement)) return {};
  return chosen.value === EVERYBODY ? { everybody: true } : { seat: Number(chosen.value) };
}

function showCost() {
  const { everybody, seat } = resignation();
  const isLastPerson = shown.seats.some(({ departure }) => departure);
  const outcome = shown.survives_leaving ? "goes-on" : isLastPerson ? "last-person" : "ends";
  if (everybody) write(cost, say("everybody-resigns"));
  else if (typeof seat === "number") write(cost, say(`named-${outcome}`, { name: shown.seats[seat].name }));
  else write(cost, outcome === "ends" ? USUAL_COST : say(`you-${outcome}`));
}

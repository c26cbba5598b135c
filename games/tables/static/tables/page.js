/** What the template tells the scripts about the table and its viewer. */

/** @import { TableState } from "../site/api-types" */

import { reportFailure } from "../site/api.js";
import { find } from "../site/dom.js";

/** @type {import("./types").Setup} */
export const setup = JSON.parse(find("#setup", HTMLScriptElement).text);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {TableState} table */
export function isOver({ status }) {
  return status !== "waiting" && status !== "playing";
}

/** The viewer's own seat, or null for a spectator. @param {TableState} table */
export function ownSeat(table) {
  const number = table.seats.findIndex(({ player }) => player !== null && player === setup.player);
  return number < 0 ? null : number;
}

/**
 * Whether the viewer's device bowls for a seat: it is their own, or a companion's at their table.
 * @param {TableState} table
 * @param {number | null} seat
 */
export function bowlsFor(table, seat) {
  const own = ownSeat(table);
  return own !== null && seat !== null && (seat === own || table.seats[seat].companion);
}

/** The seats that the viewer's device bowls for, without any that have left. @param {TableState} table */
export function seatsBowledHere(table) {
  return [...table.seats.keys()].filter((seat) => bowlsFor(table, seat) && !table.seats[seat].departure);
}

/**
 * The seat that the controls belong to: of those bowled here, the one that is up, or else the next to be.
 * It is null for a spectator, and for a viewer who has left.
 * @param {TableState} table
 * @returns {number | null}
 */
export function seatAtControls(table) {
  const seats = seatsBowledHere(table);
  return seats.find((seat) => seat >= (table.turn ?? 0)) ?? seats[0] ?? null;
}

/** Whether the viewer has left the game, and so has everybody who shares their device. @param {TableState} table */
export function hasLeft(table) {
  return ownSeat(table) !== null && seatsBowledHere(table).length === 0;
}

/** Whether several people pass one device round at this table. @param {TableState} table */
export function isSharedDevice(table) {
  return table.seats.some(({ companion }) => companion);
}

/** Whether a turn here can keep somebody waiting at another device. An open seat counts. @param {TableState} table */
export function hasOthersWaiting(table) {
  const people = table.seats.filter(
    ({ bot, companion, departure }) => bot === null && !companion && !departure,
  );
  return people.length > 1;
}

/**
 * A name for what this device remembers of a bowler, which is the same in every game. It is the viewer's
 * id, followed for a companion by their name.
 * @param {TableState} table
 * @param {number | null} seat one that is bowled here, or null for the viewer
 */
export function bowlerKey(table, seat) {
  const bowler = seat === null ? null : table.seats[seat];
  return bowler?.companion ? `${setup.player}/${bowler.name?.toLowerCase()}` : String(setup.player);
}

/** The address of another table's page. @param {string} id */
export function tableUrl(id) {
  return location.pathname.replace(new RegExp(`${setup.table.id}.*`), id);
}

/**
 * Wire a button, if this viewer has it. It waits for one press to finish before it takes another.
 * @param {string} selector
 * @param {() => Promise<void>} action
 */
export function onPress(selector, action) {
  let busy = false;
  document.querySelector(selector)?.addEventListener("click", async () => {
    if (busy) return;
    busy = true;
    await reportFailure(action);
    busy = false;
  });
}

/** The table's setup, as the template gives it. */

import { find } from "../site/dom.js";

/** @type {import("./types").Setup} */
export const setup = JSON.parse(find("#setup", HTMLScriptElement).text);

/** The viewer's seat, or null for a spectator. @param {import("./types").Table} table */
export function ownSeat(table) {
  const number = table.seats.findIndex(({ player }) => player !== null && player === setup.player);
  return number < 0 ? null : number;
}

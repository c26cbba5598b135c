/** What the template tells the scripts about the table and its viewer. */

import { find } from "../site/dom.js";

/** @type {import("./types").Setup} */
export const setup = JSON.parse(find("#setup", HTMLScriptElement).text);

/** The viewer's seat, or null for a spectator. @param {import("../site/api-types").TableState} table */
export function ownSeat(table) {
  const number = table.seats.findIndex(({ player }) => player !== null && player === setup.player);
  return number < 0 ? null : number;
}

/** The address of another table's page. @param {string} id */
export function tableUrl(id) {
  return location.pathname.replace(new RegExp(`${setup.table.id}.*`), id);
}

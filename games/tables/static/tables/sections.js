/** Shows and hides the parts of the table page. */

/** @import { TableState } from "../site/api-types" */
/** @import { BowledBall } from "./types" */

import { keepingFocus } from "./controls.js";
import { bowlsFor, isOver, ownSeat, seatAtControls } from "./page.js";

/**
 * Show each element with `data-when` only while all the conditions that it lists are true.
 * @param {TableState} table
 * @param {BowledBall | null} rolling the ball that is being played
 */
export function toggleSections(table, rolling) {
  const facts = factsOf(table, rolling);
  keepingFocus(() => {
    for (const element of document.querySelectorAll("[data-when]")) {
      const conditions = element.getAttribute("data-when")?.split(" ") ?? [];
      element.toggleAttribute("hidden", !conditions.every((condition) => facts[condition]));
    }
  });
}

/** @param {TableState} table @param {BowledBall | null} rolling @returns {Record<string, boolean>} */
function factsOf(table, rolling) {
  const number = seatAtControls(table);
  const seat = number === null ? null : table.seats[number];
  const isSeated = ownSeat(table) !== null;
  const people = table.seats.filter(({ bot }) => bot === null);
  const isOwnGame = table.seats.every(({ bot }, each) => bot !== null || bowlsFor(table, each));
  return {
    [table.status]: true,
    over: isOver(table),
    seated: isSeated,
    watching: !isSeated,
    bowling: seat !== null,
    [`${seat?.hand}-handed`]: true,
    "first-ball": seat?.last === null,
    "nobody-has-bowled": people.every(({ last }) => last === null),
    "own-game": isOwnGame,
    "with-others": !isOwnGame,
    rolling: rolling !== null,
    still: rolling === null,
    "others-ball": rolling !== null && !bowlsFor(table, rolling.seat),
  };
}

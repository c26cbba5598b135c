/** Lets the bowler at the controls change hands, until their first ball. */

/** @import { TableState } from "../site/api-types" */

import { callApi, reportFailure } from "../site/api.js";
import { find, query, say, write } from "../site/dom.js";
import { savePreferences } from "../site/preferences.js";
import { isOver, isSharedDevice, ownSeat, seatAtControls, setup } from "./page.js";

const label = query("#hand-switch");
const box = find("input", HTMLInputElement, label);

let shown = setup.table;

/** @param {() => Promise<void>} catchUp */
export function wireHandSwitch(catchUp) {
  // Sent one after another, so that the last of two quick presses is the one that counts.
  let sent = Promise.resolve();
  box.addEventListener("change", () => {
    const [seat, isLeft] = [seatAtControls(shown), box.checked];
    sent = sent.then(() => reportFailure(() => changeHand(seat, isLeft ? "left" : "right"))).then(catchUp);
  });
}

/** @param {TableState} table */
export function showHandSwitch(table) {
  shown = table;
  const seat = seatAtControls(table);
  const bowler = seat === null ? null : table.seats[seat];
  label.hidden = !bowler || bowler.last !== null || isOver(table);
  box.checked = bowler?.hand === "left";
  if (bowler && isSharedDevice(table)) write(query("span", label), say("left-hander", { name: bowler.name }));
}

/** @param {number | null} seat @param {"left" | "right"} hand */
async function changeHand(seat, hand) {
  try {
    await callApi(`${setup.api}/hand`, { seat, hand });
  } catch (failure) {
    showHandSwitch(shown);
    throw failure;
  }
  if (seat === ownSeat(shown)) savePreferences({ hand });
}

/** The on-screen keys for entering a ball: pins, counts and marks. */

import { query, say, write } from "../site/dom.js";
import { entryLeaving, keypad } from "./keypad.js";

/** @import {Deck} from "./types" */

const keys = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#entry [data-entry]"));
const pins = keypad.spots.map(newPin);
const leaveKey = query("#leave");
/** This key exists only where a fouled ball's pins count. It is pressed before the ball is entered. */
const foulKey = document.getElementById("foul");
/** @type {Deck | null} */
let facing = null;

leaveKey.before(...pins);
showCounts(localStorage.getItem("scorebook-counts") === "true");
onPress(query("#mode"), () => showCounts(query("#rack").hidden === false));
if (foulKey) onPress(foulKey, () => callFoul(foulKey.ariaPressed !== "true"));

/** Enable or dim a key. `disabled` would blur it. @param {HTMLElement} key @param {unknown} isAllowed */
export function allow(key, isAllowed) {
  key.ariaDisabled = String(!isAllowed);
}

/** @param {HTMLElement} key @param {() => void} act */
export function onPress(key, act) {
  key.addEventListener("click", () => key.ariaDisabled === "true" || act());
}

/** @param {(entry: string) => void} enter */
export function onEntry(enter) {
  for (const key of [...keys, leaveKey]) {
    onPress(key, () => enter(`${key.dataset.entry}${foulKey?.ariaPressed === "true" ? keypad.penalty : ""}`));
  }
}

/**
 * Offer what a ball at this deck may be, with no pin chosen. With no deck the keys are dimmed and not hidden,
 * or the second half of a double tap would land on whatever took their place.
 * @param {Deck | null} deck
 */
export function offer(deck) {
  facing = deck;
  if (foulKey) allow(foulKey, deck);
  callFoul(false);
  // A count that makes a mark is offered as that mark.
  for (const key of keys) allow(key, deck?.state.steps[key.dataset.entry ?? ""]?.[0] === key.dataset.entry);
  for (const [index, pin] of pins.entries()) {
    pin.ariaPressed = "false";
    allow(pin, deck?.pins.includes(index + 1));
  }
  offerLeave();
}

/** @param {boolean} isFoul */
function callFoul(isFoul) {
  if (foulKey) foulKey.ariaPressed = String(isFoul);
  write(query("#foul-call"), isFoul ? say("foul") : "");
}

function offerLeave() {
  const leave = pins.flatMap((pin, index) => (pin.ariaPressed === "true" ? [index + 1] : []));
  leaveKey.dataset.entry = (facing && entryLeaving(facing, leave)) ?? "";
  leaveKey.textContent = leave.length ? say("leave", { count: leave.length }) : say("all-down");
  allow(leaveKey, leaveKey.dataset.entry);
}

/** @param {boolean} isWanted */
function showCounts(isWanted) {
  query("#rack").hidden = isWanted;
  query("#counts").hidden = !isWanted;
  query("#mode").textContent = say(isWanted ? "pins" : "counts");
  localStorage.setItem("scorebook-counts", String(isWanted));
}

/** @param {{row: number, column: number, worth: number}} spot @param {number} index */
function newPin({ row, column, worth }, index) {
  const pin = Object.assign(document.createElement("button"), { type: "button", className: "pin" });
  // Where pins differ in worth, that is what bowlers call them by.
  pin.textContent = String(worth > 1 ? worth : index + 1);
  pin.ariaLabel = say("pin", { pin: index + 1 });
  pin.style.gridArea = `${4 - row} / ${4 + column} / span 1 / span 2`;
  onPress(pin, () => {
    pin.ariaPressed = String(pin.ariaPressed !== "true");
    offerLeave();
  });
  return pin;
}

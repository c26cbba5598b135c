/** What is said about the game: who is up, what a ball did, and the pins that stand. */

/** @import { Roll, Table } from "./types" */

import { copyOf, ownSeat, part, say, write } from "./page.js";

const TITLE = document.title;
const callout = part("#callout");

/** @param {Table} table */
export function showTurn(table) {
  const { status, turn, frame, ball } = table;
  const isOwnTurn = turn !== null && turn === ownSeat(table);
  if (turn === null) write(part("#turn"), say(status));
  else write(part("#turn"), say(isOwnTurn ? "your-turn" : "their-turn", { name: table.seats[turn].name }));
  write(part("#progress"), turn === null ? "" : say("progress", { frame, ball }));
  part("#table").classList.toggle("your-turn", isOwnTurn);
  document.title = isOwnTurn ? `${say("your-turn")} · ${TITLE}` : TITLE;
  callout.hidden = true;
}

/** @param {Roll} roll @param {string | null} name */
export function showRelease({ frame, ball, rack_before }, name) {
  write(part("#turn"), say("bowling", { name }));
  write(part("#progress"), say("progress", { frame, ball }));
  part("#table").classList.remove("your-turn");
  showStanding(rack_before.map(([pin]) => pin));
  callout.hidden = true;
}

/** @param {Roll} roll @param {string | null} name */
export function showLanding(roll, name) {
  const kind = kindOf(roll);
  const verdict = say(kind, { count: roll.rack_before.length - roll.standing.length });
  callout.textContent = verdict;
  callout.dataset.kind = kind;
  callout.hidden = false;
  showStanding(roll.standing);

  const line = copyOf("#call");
  const blanks = { name, verdict, frame: roll.frame, total: roll.card.total, pins: roll.standing.join("-") };
  line.textContent = say(roll.standing.length > 0 ? "call-with-leave" : "call", blanks);
  part("#calls").append(line);
}

/** Light the pin diagram. @param {number[]} pins */
export function showStanding(pins) {
  const diagram = part("#leave");
  for (const spot of diagram.children) {
    spot.classList.toggle("standing", pins.includes(Number(spot.textContent)));
  }
  diagram.ariaLabel = pins.length > 0 ? say("standing", { pins: pins.join(", ") }) : say("none-standing");
}

/** Read from the card, so that the rules stay on the server. @param {Roll} roll */
function kindOf({ card, frame, recording }) {
  const { marks, splits } = card.frames[frame - 1];
  if (marks.at(-1) === "X") return "strike";
  if (marks.at(-1) === "/") return "spare";
  if (splits.includes(marks.length - 1)) return "split";
  if (marks.at(-1) !== "-") return "count";
  return recording.gutter_ms === null ? "miss" : "gutter";
}

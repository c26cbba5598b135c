/** Says on the page who is up, and what each ball did. */

/** @import { TableState } from "../site/api-types" */
/** @import { BowledBall } from "./types" */

import { copyOf, part, say, write } from "../site/dom.js";
import { showLeave, standingIn, woodIn } from "./leave.js";
import { ownSeat } from "./page.js";

const WOOD_ON_PIN = 3;
const TITLE = document.title;
const callout = part("#callout");

/** @param {TableState} table */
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

/** @param {BowledBall} roll @param {string | null} name */
export function showRelease({ frame, ball, rack_before }, name) {
  write(part("#turn"), say("bowling", { name }));
  write(part("#progress"), say("progress", { frame, ball }));
  part("#table").classList.remove("your-turn");
  showLeave(rack_before);
  callout.hidden = true;
}

/** @param {BowledBall} roll @param {string | null} name */
export function showLanding(roll, name) {
  const kind = phraseFor(roll);
  const verdict = say(kind, { count: standingIn(roll.rack_before).length - roll.standing.length });
  callout.textContent = verdict;
  callout.dataset.kind = kind;
  callout.hidden = false;
  showLeave(roll.rack_after);

  const line = copyOf("#call");
  const blanks = { name, verdict, frame: roll.frame, total: roll.card.total, pins: roll.standing.join("-") };
  line.textContent = say(roll.standing.length > 0 ? "call-with-leave" : "call", blanks);
  part("#calls").append(line);
}

/** Choose the phrase for a ball. It is read from the card, so that the rules stay on the server. @param {BowledBall} roll */
function phraseFor({ card, frame, recording, standing, rack_before }) {
  const { marks, splits } = card.frames[frame - 1];
  if (marks.at(-1) === "X") return standing.length > 0 ? "no-tap" : "strike";
  if (marks.at(-1) === "/") return "spare";
  if (standing.length === 0) return "ten";
  if (splits.includes(marks.length - 1)) return "split";
  if (marks.at(-1) === "-") return recording.gutter_ms === null ? "miss" : "gutter";
  const playedWood =
    woodIn(rack_before).length > 0 && recording.knocks.some(([, kind]) => kind === WOOD_ON_PIN);
  return playedWood ? "off-the-wood" : "count";
}

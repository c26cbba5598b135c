/** Says on the page who is up, and what each ball did. */

/** @import { TableState } from "../site/api-types" */
/** @import { LastBall } from "./saved-lines.js" */
/** @import { BowledBall } from "./types" */

import { copyOf, query, say, write } from "../site/dom.js";
import { showLeave, standingIn, woodIn } from "./leave.js";
import { bowlsFor, isSharedDevice } from "./page.js";
import { writeWithSpeeds } from "./speed.js";

const WOOD_ON_PIN = 3;
const TITLE = document.title;
const callout = query("#callout");

/** @param {TableState} table */
export function showTurn(table) {
  const { turn, frame, ball } = table;
  const isOwnTurn = bowlsFor(table, turn);
  write(query("#turn"), whoIsUp(table));
  write(query("#progress"), turn === null ? "" : say("progress", { frame, ball }));
  query("#table").classList.toggle("your-turn", isOwnTurn);
  document.title = isOwnTurn ? `${whoIsUp(table)} · ${TITLE}` : TITLE;
  callout.hidden = true;
}

/** @param {TableState} table */
function whoIsUp(table) {
  if (table.turn === null) return say(table.status);
  if (bowlsFor(table, table.turn) && !isSharedDevice(table)) return say("your-turn");
  return say("their-turn", { name: table.seats[table.turn].name });
}

/** @param {BowledBall} roll @param {string | null} name */
export function showRelease({ frame, ball, hand, rack_before }, name) {
  write(query("#turn"), say("bowling", { name }));
  write(query("#progress"), say("progress", { frame, ball }));
  query("#table").classList.remove("your-turn");
  showLeave(rack_before, hand);
  callout.hidden = true;
}

/** @param {BowledBall} roll @param {string | null} name */
export function showLanding(roll, name) {
  const kind = phraseFor(roll);
  const verdict = say(kind, { count: standingIn(roll.rack_before).length - roll.standing.length });
  callout.textContent = verdict;
  callout.dataset.kind = kind;
  callout.hidden = false;
  showLeave(roll.rack_after, roll.hand);

  const line = copyOf("#call");
  const blanks = { name, verdict, frame: roll.frame, total: roll.card.total, pins: roll.standing.join("-") };
  line.textContent = say(roll.standing.length > 0 ? "call-with-leave" : "call", blanks);
  query("#calls").append(line);
}

/** Show what was said of a ball's release and its line. With no ball, clear both. @param {LastBall | null} [ball] */
export function showRemarks(ball) {
  write(query("#release-remark"), ball?.releaseRemark ?? "");
  writeWithSpeeds(query("#remark"), ball?.remark ?? "");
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

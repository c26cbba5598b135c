/** The replay page, which shows a finished game one ball at a time. */

/** @import { RollState } from "../site/api-types" */
/** @import { BowledBall, Path, Setup } from "./types" */

import { fillBlanks, find, query, write } from "../site/dom.js";
import { wireMute } from "../site/sound.js";
import { markTurn, showCard, showCards } from "./cards.js";
import { showLanding, showRelease } from "./commentary.js";
import { describeLine } from "./controls.js";
import { dressBalls } from "./lane/bodies.js";
import { sceneAt, settledMs } from "./lane/motion.js";
import { LaneView } from "./lane/view.js";
import { setup } from "./page.js";
import { Reel } from "./reel.js";

const { rolls, table, oil } = /** @type {Setup & {rolls: RollState[]}} */ (setup);
const slider = find("#ball", HTMLInputElement);
const link = find("#ball-link", HTMLInputElement);
const GAME_URL = link.defaultValue;

dressBalls(table.seats);
const lane = new LaneView(find("#lane", HTMLCanvasElement), () => {});
const reel = new Reel(showMoment);

const askedFor = Number.parseInt(new URLSearchParams(location.search).get("ball") ?? "", 10);

let number = 1;
/** With no ball asked for, the page opens on the final cards, and Play starts from the first ball. */
let isAtResult = !askedFor;
/** The ball on the lane: the one that was bowled, or another line that is being played. @type {BowledBall} */
let shown = rolls[0];
/** @type {boolean | null} */
let hasLanded = null;
/** Another line to draw beside the ball's own. @type {Path | undefined} */
let ghost;
/** @type {(roll: RollState) => void} */
let onBall = () => {};

/** Call the listener with the ball in view, now and whenever that changes. @param {typeof onBall} listener */
export function followBall(listener) {
  onBall = listener;
  onBall(rolls[number - 1]);
}

/** Draw another line on the lane, until the next ball. @param {BowledBall} line */
export function drawLine(line) {
  ghost = line.recording.ball;
  reel.redraw();
}

/** Play another line in place of the ball that was bowled. @param {BowledBall} line */
export function playLine(line) {
  load(line);
  query(".alley").scrollIntoView({ block: "nearest" });
  reel.play();
}

/** @param {number} wanted */
function goTo(wanted) {
  number = Math.min(Math.max(wanted, 1), rolls.length);
  slider.valueAsNumber = number;
  link.value = `${GAME_URL}?ball=${number}`;
  query("#previous").ariaDisabled = String(number === 1);
  query("#next").ariaDisabled = String(number === rolls.length);
  if (oil) oil.tracks = table.seats.map((_, seat) => earlierRolls(seat).map((roll) => roll.recording.ball));
  ghost = undefined;
  load(rolls[number - 1]);
  onBall(rolls[number - 1]);
}

/** Go to a ball, and put it in the address so that a reload returns to it. @param {number} wanted */
function visit(wanted) {
  isAtResult = false;
  goTo(wanted);
  history.replaceState(null, "", `?ball=${number}`);
}

/** @param {BowledBall} roll */
function load(roll) {
  shown = roll;
  hasLanded = null;
  reel.load(roll);
  showDelivery();
}

/** Say how the ball on the lane was bowled. */
function showDelivery() {
  const { delivery, meant, release_remark, hand } = shown;
  const [meantLine, bowledLine] = [query("#meant"), query("#bowled")];
  const bowled = bowledLine.dataset[meant ? "byHand" : "phrase"] ?? "";
  write(query("#how-released"), release_remark ?? "");
  write(meantLine, meant ? fillBlanks(meantLine.dataset.phrase ?? "", { line: describeLine(meant) }) : "");
  write(bowledLine, fillBlanks(bowled, { line: describeLine(delivery) }));
  query("#left-handed").hidden = hand !== "left";
}

/** @param {number} seat */
function earlierRolls(seat) {
  return rolls.slice(0, number - 1).filter((roll) => roll.seat === seat);
}

/** @param {number} ms */
function showMoment(ms) {
  lane.show({ ...sceneAt(shown, ms), ghost });
  const isSettled = ms >= settledMs(shown.recording);
  if (isSettled === hasLanded) return;
  hasLanded = isSettled;
  const { name } = table.seats[shown.seat];
  for (const seat of table.seats.keys()) {
    showCard(seat, earlierRolls(seat).at(-1)?.card ?? { frames: [], total: 0 });
  }
  showRelease(shown, name);
  if (isSettled) {
    showCard(shown.seat, rolls[number - 1].card);
    query("#calls").replaceChildren();
    showLanding(shown, name);
  }
  markTurn(shown.seat, shown.frame);
}

function playOn() {
  if (isAtResult) visit(1);
  if (shown !== rolls[number - 1]) load(rolls[number - 1]);
  reel.play(() => {
    if (number === rolls.length) return;
    visit(number + 1);
    playOn();
  });
}

query("#previous").addEventListener("click", () => visit(number - 1));
query("#next").addEventListener("click", () => visit(number + 1));
query("#play").addEventListener("click", () => (reel.isPlaying ? reel.pause() : playOn()));
// Browsers limit how often the address may change, so a drag changes it only when it ends.
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
slider.addEventListener("change", () => visit(number));
link.addEventListener("focus", () => link.select());
document.addEventListener("speed-unit", showDelivery);

query("#mute").hidden = false;
wireMute(query("#mute"));
showCards(table);
goTo(askedFor || rolls.length);

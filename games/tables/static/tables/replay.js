/** The replay page: one ball of a finished game, at one moment. */

/** @import { Roll } from "./types" */

import { betterLine, showLesson } from "../practice/lesson.js";
import { find, part } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { wireMute } from "../site/sound.js";
import { markTurn, showCard, showCards } from "./cards.js";
import { showLanding, showRelease } from "./commentary.js";
import { sceneAt, settledMs } from "./lane/motion.js";
import { LaneView } from "./lane/view.js";
import { setup } from "./page.js";
import { Reel } from "./reel.js";

const { rolls, table, oil } = /** @type {import("../practice/types").ReplaySetup} */ (setup);
const slider = find("#ball", HTMLInputElement);
const link = find("#ball-link", HTMLInputElement);
const GAME_URL = link.defaultValue;

const lane = new LaneView(find("#lane", HTMLCanvasElement), () => {});
const reel = new Reel(showMoment);

const askedFor = Number.parseInt(new URLSearchParams(location.search).get("ball") ?? "", 10);

let number = 1;
/** With no ball asked for, the page opens on the final cards, and Play starts from the first ball. */
let isAtResult = !askedFor;
/** The ball on the lane: the one that was bowled, or the line that would have made its leave. */
let shown = rolls[0];
/** @type {boolean | null} */
let hasLanded = null;

/** @param {number} wanted */
function goTo(wanted) {
  number = Math.min(Math.max(wanted, 1), rolls.length);
  slider.valueAsNumber = number;
  link.value = `${GAME_URL}?ball=${number}`;
  part("#previous").ariaDisabled = String(number === 1);
  part("#next").ariaDisabled = String(number === rolls.length);
  if (oil) oil.tracks = table.seats.map((_, seat) => earlierRolls(seat).map((roll) => roll.recording.ball));
  showLesson(rolls[number - 1], () => reel.redraw());
  load(rolls[number - 1]);
}

/** Go there, and let a reload come back to it. @param {number} wanted */
function visit(wanted) {
  isAtResult = false;
  goTo(wanted);
  history.replaceState(null, "", `?ball=${number}`);
}

/** @param {Roll} roll */
function load(roll) {
  shown = roll;
  hasLanded = null;
  reel.load(roll);
}

/** @param {number} seat */
function earlierRolls(seat) {
  return rolls.slice(0, number - 1).filter((roll) => roll.seat === seat);
}

/** @param {number} ms */
function showMoment(ms) {
  lane.show({ ...sceneAt(shown, ms), ghost: betterLine()?.recording.ball });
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
    part("#calls").replaceChildren();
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

part("#previous").addEventListener("click", () => visit(number - 1));
part("#next").addEventListener("click", () => visit(number + 1));
part("#play").addEventListener("click", () => (reel.isPlaying ? reel.pause() : playOn()));
// Browsers ration changes of address, so a drag makes one when it ends.
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
slider.addEventListener("change", () => visit(number));
link.addEventListener("focus", () => link.select());
part("#show-line").addEventListener("click", () => {
  load(betterLine() ?? shown);
  part(".alley").scrollIntoView({ block: "nearest" });
  reel.play();
});

part("#mute").hidden = false;
wireMute(part("#mute"));
showCards(table);
goTo(askedFor || rolls.length);
// A lesson that was on its way when the page was left never came.
whenShownAgain(() => showLesson(rolls[number - 1], () => reel.redraw()));

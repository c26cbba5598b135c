/** The practice page: the same pins again after every ball. */

/** @import { DeliveryJson, Hand, PracticeRoll, ReleaseJson } from "../site/api-types" */
/** @import { LastBall } from "../tables/saved-lines.js" */

import { callApi, reportFailure } from "../site/api.js";
import { find, query, say, write } from "../site/dom.js";
// It ticks the way that suits the device, for somebody who has not chosen.
import "../site/preferences.js";
import { wireMute } from "../site/sound.js";
import { ByHand } from "../tables/by-hand/by-hand.js";
import { celebrate } from "../tables/celebration.js";
import { showLanding, showRemarks } from "../tables/commentary.js";
import { Controls, keepingFocus } from "../tables/controls.js";
import { dressBalls } from "../tables/lane/bodies.js";
import { sceneAtRest } from "../tables/lane/motion.js";
import { LaneView } from "../tables/lane/view.js";
import { showLeave } from "../tables/leave.js";
import { bowlerKey, setup } from "../tables/page.js";
import { PinPicker } from "../tables/pin-picker.js";
import { Playback } from "../tables/playback.js";
import { isMade, traceOf } from "../tables/saved-lines.js";
import { showDay } from "./streak.js";

/**
 * @typedef {object} Visit the balls that were bowled at these pins, with one hand and one way
 * @property {Hand} hand
 * @property {boolean} isByHand
 * @property {number} makes
 * @property {number} tries
 * @property {LastBall} [last]
 * @property {DeliveryJson | null} [tryNext] the coach's line
 */
/**
 * @typedef {object} PracticeSetup
 * @property {object} drill the fields of a request that say which pins and lane to bowl at
 * @property {number} seat whose lane this is
 * @property {string} ball_look the reader's own
 * @property {Hand | null} hand that seat's, for a finished game's ball. Otherwise the page offers both.
 * @property {DeliveryJson | null} line what the controls are set to on arriving from a lesson
 * @property {DeliveryJson} safe_line the starting line by hand
 */

const practice = /** @type {typeof setup & PracticeSetup} */ (setup);
const { drill, table, seat, line } = practice;
/** What is being practised. The URL cannot tell, since it shows another leave each day. */
const subject = JSON.stringify(drill);
const isNewVisit = history.state?.subject !== subject;
/** Kept in the browser's history, so that Back, a reload and a restored tab all carry on. @type {Visit} */
let visit = isNewVisit ? newVisit() : history.state.visit;
let isRolling = false;

dressBalls(Array(seat + 1).fill({ ball_look: practice.ball_look }));
const controls = new Controls(setup.starting_line, showAim);
const lane = new LaneView(find("#lane", HTMLCanvasElement), (name, board) => controls.set(name, board));
const picker = new PinPicker(lane, controls);
const byHand = new ByHand(lane, bowl);

const playback = new Playback(table, {
  join: (roll) => byHand.join(roll),
  released() {
    query("#skip").hidden = false;
    write(query("#last-ball"), "");
    showRemarks();
  },
  moved: (scene) => lane.show(scene),
  landed(landed) {
    const roll = /** @type {PracticeRoll} */ (landed);
    showLanding(roll, null);
    write(query("#last-ball"), `${query("#callout").textContent} · ${query("#leave").ariaLabel}`);
    if (roll.feat) celebrate(roll.feat);
    const makes = visit.makes + Number(isMade(roll));
    visit = { ...visit, makes, tries: visit.tries + 1, last: traceOf(roll), tryNext: roll.try_next };
    showVisit();
    showDay(roll, roll.standing.length === 0);
  },
  drained: setThePins,
});

/** A visit with the hand and the way that are ticked. @returns {Visit} */
function newVisit() {
  /** @param {string} name */
  const ticked = (name) => find(`[name=${name}]:checked`, HTMLInputElement).value;
  const hand = practice.hand ?? /** @type {Hand} */ (ticked("hand"));
  return { hand, isByHand: ticked("by_hand") === "true", makes: 0, tries: 0 };
}

/** Start afresh if the hand or the way has changed, since neither the count nor the advice carries over. */
function followChoices() {
  const fresh = newVisit();
  if (fresh.hand !== visit.hand || fresh.isByHand !== visit.isByHand) {
    visit = fresh;
    write(query("#last-ball"), "");
  }
  byHand.isOn = visit.isByHand;
  document.querySelector("#oil-by-sliders")?.toggleAttribute("hidden", visit.isByHand);
  document.querySelector("#oil-by-hand")?.toggleAttribute("hidden", !visit.isByHand);
  controls.serve(seat, visit.hand, visit.isByHand ? practice.safe_line : setup.starting_line);
  showVisit();
}

function showVisit() {
  history.replaceState({ subject, visit }, "");
  write(query("#makes"), String(visit.makes));
  write(query("#tries"), String(visit.tries));
  showRemarks(visit.last);
}

function setThePins() {
  isRolling = false;
  keepingFocus(() => query("#skip").toggleAttribute("hidden", true));
  query("#callout").hidden = true;
  followChoices();
  showLeave(table.rack, visit.hand);
  showAim();
}

function showAim() {
  const { hand, last, tryNext } = visit;
  picker.offer(isRolling ? null : { rack: table.rack, hand, isUp: true });
  query("#bowl").ariaDisabled = String(isRolling);
  const hasOffer = !isRolling && tryNext && !controls.areSetTo(tryNext);
  keepingFocus(() => query("#recall").toggleAttribute("hidden", !hasOffer));
  if (isRolling) return;
  const scene = sceneAtRest(table.rack, seat, { aim: controls.delivery, isUp: true }, hand);
  const bowler = { key: bowlerKey(table, null), hand, ballsBowled: 0, dueAt: Infinity };
  byHand.show({ ...scene, ghost: last?.path, throw: last?.throw }, bowler);
}

/** @param {ReleaseJson} [release] */
async function bowl(release) {
  isRolling = true;
  showAim();
  try {
    const roll = await callApi(setup.api, {
      ...drill,
      hand: visit.hand,
      delivery: controls.delivery,
      release,
    });
    playback.add(table, [roll]);
  } catch (failure) {
    setThePins();
    throw failure;
  }
}

query("#delivery").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isRolling && !byHand.isOn) reportFailure(bowl);
});
// A ball that is rolling counts under the choices that it was bowled with.
query("#choices").addEventListener("change", () => isRolling || setThePins());
query("#skip").addEventListener("click", () => playback.skip());
query("#recall").addEventListener("click", () => visit.tryNext && controls.setAll(visit.tryNext));
write(query("#recall"), say("coach-line"));
query("#delivery").hidden = false;
query("#mute").hidden = false;
wireMute(query("#mute"));
setThePins();
if (line && isNewVisit) controls.setAll(line);

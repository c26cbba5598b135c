/** The practice page: the same pins again after every ball. */

/** @import { DailyLeaveState, DeliveryJson, PracticeRoll } from "../site/api-types" */
/** @import { Path, Setup } from "../tables/types" */

import { callApi, reportFailure } from "../site/api.js";
import { find, query, say, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { wireMute } from "../site/sound.js";
import { celebrate } from "../tables/celebration.js";
import { showLanding } from "../tables/commentary.js";
import { Controls, keepingFocus } from "../tables/controls.js";
import { sceneAtRest } from "../tables/lane/motion.js";
import { LaneView } from "../tables/lane/view.js";
import { showLeave } from "../tables/leave.js";
import { setup } from "../tables/page.js";
import { Playback } from "../tables/playback.js";

/** @typedef {{makes: number, tries: number, remark: string, tryNext: DeliveryJson | null, ghost?: Path}} Visit */
/**
 * @typedef {object} PracticeSetup
 * @property {object} drill the fields of a request that say which pins and lane to bowl at
 * @property {number} seat whose lane this is
 * @property {DeliveryJson | null} line what the controls are set to on arriving from a lesson
 * @property {string | null} day the day whose leave this is
 */

const { drill, table, seat, line, day } = /** @type {Setup & PracticeSetup} */ (setup);
/** What is being practised. The URL cannot tell, since it shows another leave each day. */
const subject = JSON.stringify(drill);
const isNewVisit = history.state?.subject !== subject;
/** Kept in the browser's history, so that Back, a reload and a restored tab all carry on. @type {Visit} */
let visit = isNewVisit ? { makes: 0, tries: 0, remark: "", tryNext: null } : history.state.visit;
let isRolling = false;

const controls = new Controls(setup.starting_line, showAim);
const lane = new LaneView(find("#lane", HTMLCanvasElement), (name, board) => controls.set(name, board));

const playback = new Playback(table, {
  released() {
    query("#skip").hidden = false;
    write(query("#last-ball"), "");
    write(query("#remark"), "");
  },
  moved: (scene) => lane.show(scene),
  landed(landed) {
    const roll = /** @type {PracticeRoll} */ (landed);
    showLanding(roll, null);
    write(query("#last-ball"), `${query("#callout").textContent} · ${query("#leave").ariaLabel}`);
    if (roll.feat) celebrate(roll.feat);
    const makes = visit.makes + Number(roll.standing.length === 0 || roll.feat !== null);
    const { remark, try_next: tryNext, recording } = roll;
    visit = { makes, tries: visit.tries + 1, remark, tryNext, ghost: recording.ball };
    showVisit();
    showDay(roll, roll.standing.length === 0);
  },
  drained: setThePins,
});

function showVisit() {
  history.replaceState({ subject, visit }, "");
  write(query("#makes"), String(visit.makes));
  write(query("#tries"), String(visit.tries));
  write(query("#remark"), visit.remark);
}

/**
 * Show the streak on the page of the leave of the day, which may stay open until that day is over.
 * @param {Pick<DailyLeaveState, "today" | "streak">} news
 * @param {boolean} expectsStreak whether a signed-in player would have been sent one
 */
function showDay({ today, streak }, expectsStreak) {
  if (day === null) return;
  if (today !== day && query("#new-day").hidden) {
    query("#new-day").hidden = false;
    write(query("#streak"), "");
  }
  if (streak) write(query("#streak"), streak.words);
  else if (expectsStreak && today === day) write(query("#streak"), query("#streak").dataset.signedOut ?? "");
}

async function refreshDay() {
  // A failure is already on the page.
  const news = await callApi(`${setup.api}/daily`).catch(() => null);
  // Once the day has turned, the streak's words are about another leave.
  if (news) showDay(news.today === day ? news : { ...news, streak: null }, true);
}

function setThePins() {
  isRolling = false;
  keepingFocus(() => query("#skip").toggleAttribute("hidden", true));
  query("#callout").hidden = true;
  showLeave(table.rack);
  showAim();
}

function showAim() {
  query("#bowl").ariaDisabled = String(isRolling);
  const hasOffer = !isRolling && visit.tryNext !== null && !controls.areSetTo(visit.tryNext);
  keepingFocus(() => query("#recall").toggleAttribute("hidden", !hasOffer));
  if (isRolling) return;
  lane.show({ ...sceneAtRest(table.rack, seat, { aim: controls.delivery, isUp: true }), ghost: visit.ghost });
}

async function bowl() {
  isRolling = true;
  showAim();
  try {
    const roll = await callApi(setup.api, { ...drill, delivery: controls.delivery });
    playback.add(table, [roll]);
  } catch (failure) {
    setThePins();
    throw failure;
  }
}

query("#delivery").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isRolling) reportFailure(bowl);
});
query("#skip").addEventListener("click", () => playback.skip());
query("#recall").addEventListener("click", () => visit.tryNext && controls.setAll(visit.tryNext));
write(query("#recall"), say("coach-line"));
query("#delivery").hidden = false;
query("#mute").hidden = false;
wireMute(query("#mute"));
if (day !== null) whenShownAgain(refreshDay);
if (line && isNewVisit) controls.setAll(line);
showVisit();
setThePins();

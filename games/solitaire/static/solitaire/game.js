/** The solitaire page. It sends the player's moves one at a time, and draws the game that comes back. */

/** @import { Step } from "./pending.js" */
/** @import { CardPlayJson, SolitaireState } from "../site/api-types" */

import { callApi, Refusal, reportFailure } from "../site/api.js";
import { fillCard, markFrame, newCard } from "../site/card.js";
import { find, query, say, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { wireMute } from "../site/sound.js";
import { advise, isGuided, lessonFor, showHint } from "./coach.js";
import { announce, ballCardsOf, blanksOf, newMarks, progressOf, whySkipped, wordsFor } from "./commentary.js";
import { cheer, deal, topple, turnUp } from "./effects.js";
import { freeze, layOut, pileSpot, pointAt } from "./felt.js";
import { enable, onPress, setup, wireKeys } from "./page.js";
import { send, unsent } from "./pending.js";
import { Picks } from "./picks.js";
import { showReview, wireReview } from "./review.js";

const PLAYING = /** @type {const} */ ("playing");
const root = query("#solitaire");
const scorecard = newCard({ name: root.dataset.name ?? "", seat: 0 });
const picks = new Picks();
/** The position that is drawn. */
let game = setup.game;
/** The positions that "Continue" leads to, while a ball with no play is drawn. @type {SolitaireState[]} */
let ahead = [];

/** The server skips a ball that has no play, and the page stops at each. @param {SolitaireState} latest @returns {SolitaireState[]} */
function stopsUpTo(latest) {
  return [...latest.skipped_balls.map((ball) => ({ ...latest, ...ball, status: PLAYING })), latest];
}

/** Draw the first position, and keep the rest for later. @param {SolitaireState[]} stops */
function show(stops) {
  [game, ...ahead] = stops;
  const isPlaying = game.status === "playing";
  root.dataset.status = game.status;
  fillCard(scorecard, game.card, setup.boxes);
  markFrame(scorecard, isPlaying ? game.frame : null);
  write(query("#progress"), progressOf(game));
  write(query("#late"), game.late ? say("late") : "");
  layOut(game, isPlaying ? game.usable_piles : []);
  pointAt(null);
  picks.clear(game);
  enable(query("#undo"), game.can_undo);
  showButtons(ahead.length > 0);
  if (ahead.length > 0) {
    freeze();
    advise(whySkipped(game));
  } else if (isGuided(game)) reportFailure(teach);
  if (!isPlaying) showResult();
}

/** The keyboard's focus must not be left on a button that is hidden. @param {boolean} isPaused */
function showButtons(isPaused) {
  const wasPaused = !query("#pause").hidden;
  query("#pause").hidden = !isPaused;
  query("#moves").hidden = isPaused;
  if (isPaused !== wasPaused) (isPaused ? query("#go-on") : root).focus({ preventScroll: true });
}

async function teach() {
  const taught = game;
  const { play, words } = await lessonFor(game);
  if (taught !== game) return;
  pointAt(play);
  advise(words);
}

function showResult() {
  write(query("#total"), String(game.card.total));
  query("#result").focus();
  query("#unpublished").hidden = game.published;
  if (game.published) reportFailure(showReview);
}

/** Run a request with the cards disabled, so that a second tap is not a second move. @param {() => Promise<void>} request */
async function whileBusy(request) {
  if (root.ariaBusy || ahead.length > 0 || game.status !== "playing") return;
  root.ariaBusy = "true";
  await reportFailure(async () => {
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refusal && (await catchUp()))) throw error;
    }
  });
  root.ariaBusy = null;
}

/** Fetch the game, and return whether it had moved on elsewhere. Midnight changes a deal of the day without a move. */
async function catchUp() {
  /** @type {SolitaireState} */
  const latest = await callApi(setup.api);
  if (latest.version > game.version) {
    show([latest]);
    advise(say("caught-up"));
    return true;
  }
  const { version, late, published } = latest;
  if (version === game.version && (late !== game.late || published !== game.published)) {
    show([game, ...ahead].map((stop) => ({ ...stop, late, published })));
  }
  return false;
}

/** @param {Step} step */
function make(step) {
  return whileBusy(async () => {
    const after = await send(game, step);
    if (step === "undo") moveOn([after], say("undone"));
    else if (step === "end-ball") moveOn(stopsUpTo(after), say("ended"));
    else await bowl(step, stopsUpTo(after));
  });
}

/** @param {CardPlayJson} play @param {SolitaireState[]} stops */
async function bowl(play, stops) {
  const [after] = stops;
  await topple(play);
  const isFreshRack = isFreshRackAfter(game, after);
  const isStuck = newMarks(game, after).length > 0 && play.pins.length < game.pins.filter(Boolean).length;
  moveOn(stops, say(isStuck ? "played-last" : "played", blanksOf(game, play)));
  if (!isFreshRack && after.piles[play.pile - 1].top !== null) turnUp(query(".face", pileSpot(play.pile)));
}

/** @param {SolitaireState} before @param {SolitaireState} after */
function isFreshRackAfter(before, after) {
  return after.pins.some((value, index) => value !== null && value !== before.pins[index]);
}

/** @param {SolitaireState[]} stops @param {string} what the move, in words */
function moveOn(stops, what) {
  const [after] = stops;
  const marks = newMarks(game, after);
  const calls = marks.map(wordsFor);
  const wasGuided = isGuided(game);
  const isDealt = marks.length > 0 && isFreshRackAfter(game, after);
  const skip = stops.length > 1 ? whySkipped(after) : "";
  show(stops);
  if (isDealt) deal();
  if (marks.length > 0) {
    cheer(marks[marks.length - 1], calls.join(" "));
    advise([what, ...calls, skip || (wasGuided && !isGuided(after) ? say("lesson-over") : "")].join(" "));
  }
  const cards = after.status === "playing" ? ballCardsOf(after) : "";
  announce(what, ...calls, `${progressOf(after)}.`, cards, skip);
}

async function hint() {
  const { move } = await callApi(`${setup.api}/hint`, { version: game.version });
  game = { ...game, hinted: true };
  picks.clear(game);
  showHint(game, move);
}

/** @param {HTMLElement} spot */
function pick({ dataset, ariaDisabled }) {
  if (root.ariaBusy || ariaDisabled === "true") return;
  if (dataset.pin) return picks.pickPin(Number(dataset.pin));
  const play = picks.pickPile(Number(dataset.pile));
  if (play) make(play);
}

for (const spot of query("#felt").querySelectorAll("button"))
  spot.addEventListener("click", () => pick(spot));
onPress("#hint", () => {
  if (game.daily && !game.late && !game.hinted) find("#confirm-hint", HTMLDialogElement).showModal();
  else whileBusy(hint);
});
onPress("#hint-anyway", () => whileBusy(hint));
onPress("#undo", () => make("undo"));
onPress("#end-ball", () => make("end-ball"));
onPress("#go-on", () => moveOn(ahead, ""));
// With no connection the page says so by itself, and nothing that the player did has failed.
whenShownAgain(() => root.ariaBusy || catchUp().catch(() => {}));
query("#cards").append(scorecard);
wireMute(query("#mute"));
wireReview();
wireKeys(root);
const kept = unsent(game);
// A ball that was skipped at the deal has not been shown yet.
show(game.version === 0 && !kept ? stopsUpTo(game) : [game]);
if (kept) make(kept);

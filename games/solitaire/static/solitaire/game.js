/** The solitaire page. It sends the player's moves one at a time, and draws the game that comes back. */

/** @import { Game, Play } from "./page.js" */

import { attempt, call, postOnce, Refusal } from "../site/api.js";
import { fillCard, markFrame, newCard } from "../site/card.js";
import { find, part, say, write } from "../site/dom.js";
import { wireMute } from "../site/sound.js";
import { advise, isGuided, lessonFor, showHint } from "./coach.js";
import { announce, ballCardsOf, blanksOf, newMarks, progressOf, wordsFor } from "./commentary.js";
import { cheer, deal, topple, turnUp } from "./effects.js";
import { layOut, pileSpot, pointAt } from "./felt.js";
import { Hand } from "./hand.js";
import { wireKeys } from "./keys.js";
import { enable, onPress, setup } from "./page.js";
import { showReview, wireReview } from "./review.js";

const BOXES = [...Array(setup.frames - 1).fill(2), 3];
const root = part("#solitaire");
const paper = newCard({ name: root.dataset.name ?? "", seat: 0 });
const hand = new Hand();
let game = setup.game;

/** @param {Game} latest */
function show(latest) {
  game = latest;
  const isPlaying = game.status === "playing";
  root.dataset.status = game.status;
  fillCard(paper, game.card, BOXES);
  markFrame(paper, isPlaying ? game.frame : null);
  write(part("#progress"), progressOf(game));
  layOut(game, isPlaying ? game.usable_piles : []);
  pointAt(null);
  hand.empty(game);
  enable(part("#undo"), game.can_undo);
  if (isGuided(game)) attempt(teach);
  if (!isPlaying) showResult();
}

async function teach() {
  const taught = game;
  const { play, words } = await lessonFor(game);
  if (taught !== game) return;
  pointAt(play);
  advise(words);
}

function showResult() {
  write(part("#total"), String(game.card.total));
  part("#result").focus();
  if (setup.published || !game.daily) attempt(showReview);
}

/** Run a request with the table still, so that a second tap is not a second move. @param {() => Promise<void>} request */
async function inTurn(request) {
  if (root.ariaBusy || game.status !== "playing") return;
  root.ariaBusy = "true";
  await attempt(async () => {
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refusal && (await catchUp()))) throw error;
    }
  });
  root.ariaBusy = null;
}

/** Whether the game had moved on somewhere else. */
async function catchUp() {
  /** @type {Game} */
  const latest = await call(setup.api);
  if (latest.version <= game.version) return false;
  show(latest);
  advise(say("caught-up"));
  return true;
}

/** @param {string} path @param {object} body @returns {Promise<Game>} */
function send(path, body = {}) {
  return postOnce(`${setup.api}/${path}`, { ...body, version: game.version });
}

/** @param {Play} play */
async function bowl(play) {
  const after = await send("plays", play);
  await topple(play);
  const isFreshRack = play.pins.some((pin) => after.pins[pin - 1] !== null);
  const isStuck = newMarks(game, after).length > 0 && play.pins.length < game.pins.filter(Boolean).length;
  moveOn(after, say(isStuck ? "played-last" : "played", blanksOf(game, play)), isFreshRack);
  if (!isFreshRack && after.piles[play.pile - 1].top !== null) turnUp(part(".face", pileSpot(play.pile)));
}

async function endBall() {
  const after = await send("end-ball");
  moveOn(after, say("ended"), after.frame !== game.frame);
}

/** @param {Game} after @param {string} what the move, in words @param {boolean} isFreshRack */
function moveOn(after, what, isFreshRack = false) {
  const marks = newMarks(game, after);
  const calls = marks.map(wordsFor);
  const wasGuided = isGuided(game);
  show(after);
  if (isFreshRack) deal();
  if (marks.length > 0) {
    cheer(marks[marks.length - 1], calls.join(" "));
    advise([what, ...calls, wasGuided && !isGuided(after) ? say("lesson-over") : ""].join(" "));
  }
  announce(what, ...calls, `${progressOf(after)}.`, after.status === "playing" ? ballCardsOf(after) : "");
}

async function hint() {
  const { move } = await call(`${setup.api}/hint`, { version: game.version });
  game = { ...game, hinted: true };
  hand.empty(game);
  showHint(game, move);
}

/** @param {HTMLElement} spot */
function pick({ dataset, ariaDisabled }) {
  if (root.ariaBusy || ariaDisabled === "true") return;
  if (dataset.pin) return hand.pickPin(Number(dataset.pin));
  const play = hand.pickPile(Number(dataset.pile));
  if (play) inTurn(() => bowl(play));
}

for (const spot of part("#felt").querySelectorAll("button")) spot.addEventListener("click", () => pick(spot));
onPress("#hint", () => {
  if (game.daily && !game.hinted) find("#confirm-hint", HTMLDialogElement).showModal();
  else inTurn(hint);
});
onPress("#hint-anyway", () => inTurn(hint));
onPress("#undo", () => inTurn(async () => moveOn(await send("undo"), say("undone"))));
onPress("#end-ball", () => inTurn(endBall));
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !root.ariaBusy) attempt(catchUp);
});
part("#cards").append(paper);
wireMute(part("#mute"));
wireReview();
wireKeys(root);
show(game);

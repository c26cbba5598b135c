/** Shows the best play for each rack after the game, a move at a time. */

/** @import { BestStep, GameReview, RackReview } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { copyOf, query, say, write } from "../site/dom.js";
import { blanksOf } from "./commentary.js";
import { layOut, pointAt } from "./felt.js";
import { enable, onPress, setup } from "./page.js";

/** @type {BestStep[]} */
let steps = [];
let shown = 0;

export async function showReview() {
  /** @type {GameReview} */
  const { racks } = await callApi(`${setup.api}/best`);
  const buttons = racks.map(buttonFor);
  query("#racks").replaceChildren(...buttons);
  query("#review").hidden = false;
  buttons[0].click();
}

export function wireReview() {
  onPress("#step-back", () => showStep(shown - 1));
  onPress("#step-on", () => showStep(shown + 1));
}

/** @param {RackReview} rack */
function buttonFor(rack) {
  const button = copyOf("#rack");
  write(query(".rack-frame", button), String(rack.frame));
  write(query(".yours", button), rack.yours.join("+"));
  write(query(".best", button), rack.best.join("+"));
  button.classList.toggle("matched", String(rack.yours) === String(rack.best));
  button.addEventListener("click", () => {
    for (const other of query("#racks").children) other.ariaPressed = String(other === button);
    steps = rack.steps;
    showStep(0);
  });
  return button;
}

/** @param {number} index */
function showStep(index) {
  shown = index;
  const { move, ...position } = steps[index];
  const play = move === "end-ball" ? null : move;
  layOut(position, []);
  pointAt(play);
  write(
    query("#step"),
    play ? say("step", blanksOf(position, play)) : say(move ? "step-end-ball" : "step-last"),
  );
  enable(query("#step-back"), index > 0);
  enable(query("#step-on"), index < steps.length - 1);
}

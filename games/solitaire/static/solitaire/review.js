/** Shows the best play for each rack after the game, a move at a time. */

/** @import { BestStep, GameReview, RackReview } from "../site/api-types" */

import { callApi } from "../site/api.js";
import { copyOf, part, say, write } from "../site/dom.js";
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
  part("#racks").replaceChildren(...buttons);
  part("#review").hidden = false;
  buttons[0].click();
}

export function wireReview() {
  onPress("#step-back", () => showStep(shown - 1));
  onPress("#step-on", () => showStep(shown + 1));
}

/** @param {RackReview} rack */
function buttonFor(rack) {
  const button = copyOf("#rack");
  write(part(".rack-frame", button), String(rack.frame));
  write(part(".yours", button), rack.yours.join("+"));
  write(part(".best", button), rack.best.join("+"));
  button.classList.toggle("matched", String(rack.yours) === String(rack.best));
  button.addEventListener("click", () => {
    for (const other of part("#racks").children) other.ariaPressed = String(other === button);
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
    part("#step"),
    play ? say("step", blanksOf(position, play)) : say(move ? "step-end-ball" : "step-last"),
  );
  enable(part("#step-back"), index > 0);
  enable(part("#step-on"), index < steps.length - 1);
}

import { part } from "../site/dom.js";

/**
 * Make a change that may hide the control with the keyboard's focus. If it does, the focus goes to the Bowl
 * button, or for a spectator to the line that says whose turn it is.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused?.closest("[hidden]")) return;
  const bowl = part("#bowl");
  (bowl.closest("[hidden]") ? part("#turn") : bowl).focus({ preventScroll: true });
}

import { part } from "../site/dom.js";

/**
 * Call after hiding things. A control that was hidden while it had the keyboard's focus hands it to the
 * Bowl button, or for a spectator to the line that says whose turn it is.
 */
export function rescueFocus() {
  if (!document.activeElement?.closest("[hidden]")) return;
  const bowl = part("#bowl");
  (bowl.closest("[hidden]") ? part("#turn") : bowl).focus({ preventScroll: true });
}

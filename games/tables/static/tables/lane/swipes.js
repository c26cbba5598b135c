/** A touch that has moved less than this is still a tap: a resting thumb rolls a little. */
export const SLOP_PX = 12;

/**
 * Keep from the browser each swipe on the alley that cannot scroll the page: one that starts sideways, or on
 * something whose `touch-action` is `none`. Chromium would make a fling of it although nothing moves, and then
 * spend the next tap on stopping that fling.
 * @param {HTMLElement} alley
 */
export function preventIdleFlings(alley) {
  /** Where the touch began, until it has moved far enough to be a swipe. @type {Touch | null} */
  let start = null;
  let isKept = false;

  /** @param {TouchEvent} press */
  function begin({ changedTouches }) {
    start = changedTouches[0];
    isKept = false;
  }

  /** @param {TouchEvent} move */
  function follow(move) {
    // Two fingers may be zooming, even if only one is on the alley.
    if (move.touches.length > 1) return;
    if (start) {
      const [{ clientX, clientY }] = move.changedTouches;
      const [acrossPx, alongPx] = [Math.abs(clientX - start.clientX), Math.abs(clientY - start.clientY)];
      if (Math.hypot(acrossPx, alongPx) < SLOP_PX) return;
      const { touchAction } = getComputedStyle(/** @type {Element} */ (start.target));
      isKept = acrossPx > alongPx || touchAction === "none";
      start = null;
    }
    if (isKept && move.cancelable) move.preventDefault();
  }

  alley.addEventListener("touchstart", begin, { passive: true });
  alley.addEventListener("touchmove", follow, { passive: false });
}

/** Tells a page that the browser has restored it, after Back or from another tab, so it may be out of date. */

/**
 * Call the listener whenever the page may be stale: after Back or Forward, when a phone restores its tab, and
 * when its tab comes to the front. One return may call it twice.
 * @param {() => unknown} listener
 */
export function whenShownAgain(listener) {
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  // A page that was loaded anew may have come from the browser's cache, without the server being asked.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "back_forward" || !visit?.transferSize) setTimeout(listener);
}

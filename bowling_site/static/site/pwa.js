/** On every page: starts the service worker where it is needed, and looks after the scorebook on this phone. */

import { deleteCookie, readCookie } from "./cookies.js";
import { deviceStore } from "./storage.js";

const DELETED_COOKIE = "deleted_player";

/** The signed-in player's id, or "" for a guest or a visitor. A page for a phone to keep has none. */
const { player } = document.body.dataset;
/** The player whose scorebook this phone keeps, as scorebook/log/player.js stores them. */
const keeper = () => String(deviceStore.get("scorebook:player")?.id ?? "");
const isSignedIn = Boolean(player ?? keeper());
const isInstalled = matchMedia("(display-mode: standalone)").matches;
const isInScorebook = location.pathname.startsWith("/scorebook/");

export async function startWorker() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

/** Have the worker fetch or update all that the scorebook needs to open with no signal. */
async function keepScorebook() {
  const registration = await startWorker();
  if (!isSignedIn) return;
  registration.active?.postMessage("keep-scorebook");
  // In a tab, some browsers would put this to the reader as a question.
  if (isInstalled) await navigator.storage.persist();
}

/** Load the scorebook's scripts only if they have something to do. A fresh page has just come from the site. */
async function lookAfterScorebook({ isFresh = false } = {}) {
  const known = keeper();
  const hasChanged = known !== player && Boolean(known || isInstalled || isInScorebook);
  // This hides the last player's visits at once, since the signal may not last for the rest.
  if (hasChanged && isFresh) deviceStore.remove("scorebook:player");
  if (!readCookie(DELETED_COOKIE) && !hasChanged && !hasUnsent()) return;
  const { catchUp, forgetAccount } = await import("../scorebook/upkeep.js");
  // Read again, since the account may have been deleted while the scripts loaded.
  const deleted = readCookie(DELETED_COOKIE);
  if (deleted) {
    forgetAccount(Number(deleted));
    deleteCookie(DELETED_COOKIE);
  }
  await catchUp();
}

/** The keys are those of scorebook/log/stored-visit.js. */
function hasUnsent() {
  const visits = `scorebook:visit:${player}:`;
  return Object.keys(localStorage).some((key) => key.startsWith(visits) && key.includes(":change:"));
}

/** With no signal, or with storage barred, a later page tries again. @param {() => Promise<unknown>} job */
function attempt(job) {
  job().catch(() => {});
}

if (isInstalled || (isSignedIn && isInScorebook)) attempt(keepScorebook);
if (player !== undefined) {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  attempt(() => lookAfterScorebook({ isFresh: ["navigate", "reload"].includes(load?.type) }));
  addEventListener("online", () => attempt(lookAfterScorebook));
  document.addEventListener("visibilitychange", () => document.hidden || attempt(lookAfterScorebook));
}

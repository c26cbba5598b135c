/** Keeps a tournament's page up to date, and takes a waiting player to their match when it starts. */

import { request } from "../site/api.js";
import { query } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { reconnectingSocket } from "../site/socket.js";
import { patch } from "./patch.js";

const MIN_GAP_MS = 1500;
const MAX_GAP_MS = 6000;
/** A site that is slow to answer is asked less often, so that a crowd of readers does not hold up the balls. */
const GAPS_PER_FETCH = 10;
/** How often the page asks in any case. This covers a lost push, and keeps a waiting player present. */
const POLL_MS = 25_000;

const live = query("#live");
const { url = "", socket = "", bowl = "" } = live.dataset;
let isStale = false;
let isFetching = false;

/** The step of a player who has turned up for a match that has not started. */
function waitingStep() {
  const step = document.querySelector('#step[data-action="wait"]');
  return step instanceof HTMLElement ? step : null;
}

async function fetchAndShow() {
  const response = await request(url);
  if (!response.ok) throw new Error(response.statusText);
  const html = await response.text();
  const wasWaiting = waitingStep();
  patch(live, html);
  const table = document.querySelector("#step-resume");
  if (wasWaiting && table instanceof HTMLAnchorElement) location.assign(table.href);
}

/** Fetch one at a time, with a gap, and once more after the last change of a burst. */
async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  while (isStale && (!document.hidden || waitingStep())) {
    isStale = false;
    const askedAt = performance.now();
    query("#stale").hidden = await fetchAndShow().then(
      () => true,
      () => false,
    );
    const gapMs = Math.max(MIN_GAP_MS, GAPS_PER_FETCH * (performance.now() - askedAt));
    await new Promise((resolve) => setTimeout(resolve, Math.min(gapMs, MAX_GAP_MS)));
  }
  isFetching = false;
}

async function checkIn() {
  const step = waitingStep();
  // Whatever the answer, or if there is none, the page that is fetched next says what it means.
  if (step) await request(bowl, { hand: step.dataset.hand }).catch(() => {});
  refresh();
}

reconnectingSocket(socket, {
  // The first message comes at once, and covers whatever changed before the socket opened.
  onmessage: ({ data }) => JSON.parse(data).type === "tournament" && refresh(),
});
whenShownAgain(checkIn);
setInterval(checkIn, POLL_MS);
if (waitingStep()) checkIn();

/** Keeps a tournament's board, verdict and next step up to date, but never ahead of the ball on the lane. */

/** @import { TableState } from "../site/api-types" */

import { request } from "../site/api.js";
import { query } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { reconnectingSocket } from "../site/socket.js";
import { celebrateTriumph } from "./celebration.js";
import { setup } from "./page.js";

/** A field of bots changes the board many times a second. */
const PAUSE_MS = 1000;

const { url = "", socket = "" } = query("#event-board").dataset;

let shownVersion = setup.table.version;
/** The latest parts, until the page has played every ball that they tell of. @type {HTMLElement | null} */
let held = null;
let [isStale, isFetching] = [false, false];
/** A win is celebrated once, and only by the page that saw its game being bowled. */
let mayCelebrate = setup.table.status === "playing";

async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  while (isStale && !document.hidden) {
    isStale = false;
    await fetchParts().catch(() => {
      isStale = true;
    });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isFetching = false;
}

async function fetchParts() {
  const response = await request(url);
  if (response.status >= 500) throw new Error(response.statusText);
  if (!response.ok) return;
  held = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[data-version]");
  showHeld();
}

function showHeld() {
  if (!held || Number(held.dataset.version) > shownVersion) return;
  for (const part of held.querySelectorAll("[data-for]")) {
    const target = query(`#${part.getAttribute("data-for")}`);
    // What has not changed is left alone, so that a button keeps its focus and a status is not read again.
    if (wordsOf(target) !== wordsOf(part)) target.replaceChildren(...part.childNodes);
  }
  if (mayCelebrate && "triumph" in held.dataset) {
    mayCelebrate = false;
    celebrateTriumph();
  }
  held = null;
}

/** @param {Element} element */
function wordsOf(element) {
  return element.textContent.replace(/\s+/g, " ").trim();
}

document.addEventListener("table:shown", (event) => {
  const { version } = /** @type {CustomEvent<TableState>} */ (event).detail;
  const isCovered = version === shownVersion || Number(held?.dataset.version) >= version;
  shownVersion = version;
  showHeld();
  // The tournament's push may have been lost.
  if (!isCovered) refresh();
});
document.addEventListener("visibilitychange", refresh);
whenShownAgain(refresh);
reconnectingSocket(socket, { onmessage: refresh });

/** Keeps the sheet current, and opens a figure's explanation without leaving the page. */

import { request } from "../site/api.js";
import { find, query } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { reconnectingSocket } from "../site/socket.js";

const MIN_GAP_MS = 1500;
const RETRY_MS = 5000;

const dialog = find("#explanation-dialog", HTMLDialogElement);
let newestVersion = 0;
let isFetching = false;
/** Whether the page has been away, where no push could reach it. */
let mayBeStale = false;

/**
 * Fetches a page, and replaces one element of ours with its own. Returns whether that worked.
 * @param {string} url
 * @param {string} selector
 */
async function swap(url, selector) {
  const page = await request(url)
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").querySelector(selector);
  if (!fresh) return false;
  const stops = () => [...query(selector).querySelectorAll("a, button, summary")];
  const focused = stops().indexOf(/** @type {Element} */ (document.activeElement));
  query(selector).replaceWith(fresh);
  /** @type {HTMLElement | undefined} */ (stops()[focused])?.focus({ preventScroll: true });
  return true;
}

async function catchUp() {
  const isBehind = mayBeStale || newestVersion > Number(query("#sheet").dataset.version);
  if (isFetching || document.hidden || !isBehind) return;
  isFetching = true;
  mayBeStale = false;
  const succeeded = await swap(location.href, "#sheet");
  await new Promise((resume) => setTimeout(resume, succeeded ? MIN_GAP_MS : RETRY_MS));
  isFetching = false;
  catchUp();
}

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.id === "print") print();
  const figure = target.closest("a.figure");
  if (!(figure instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await swap(figure.href, "#explanation")) dialog.showModal();
  else location.assign(figure.href);
});
whenShownAgain(() => {
  mayBeStale = true;
  catchUp();
});
reconnectingSocket(query("#sheet").dataset.socket ?? "", {
  onmessage({ data }) {
    /** @type {import("../site/api-types").LeagueMessage} */
    const { version } = JSON.parse(data);
    newestVersion = Math.max(newestVersion, version);
    catchUp();
  },
});

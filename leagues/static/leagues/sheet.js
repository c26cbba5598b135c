/** Keeps the sheet current, and opens a figure's working without leaving the page. */

import { find, part } from "../site/dom.js";
import { keepListening } from "../site/socket.js";

const LEAST_GAP_MS = 1500;
const RETRY_MS = 5000;

const dialog = find("#how", HTMLDialogElement);
let newestVersion = 0;
let isFetching = false;

/**
 * Puts another page's element in the place of ours, and says whether it could.
 * @param {string} url
 * @param {string} selector
 */
async function swap(url, selector) {
  const page = await fetch(url).then(
    (response) => response.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(page, "text/html").querySelector(selector);
  if (!fresh) return false;
  const stops = () => [...part(selector).querySelectorAll("a, button, summary")];
  const focused = stops().indexOf(/** @type {Element} */ (document.activeElement));
  part(selector).replaceWith(fresh);
  /** @type {HTMLElement | undefined} */ (stops()[focused])?.focus({ preventScroll: true });
  return true;
}

async function catchUp() {
  if (isFetching || document.hidden || newestVersion <= Number(part("#sheet").dataset.version)) return;
  isFetching = true;
  const succeeded = await swap(location.href, "#sheet");
  await new Promise((resume) => setTimeout(resume, succeeded ? LEAST_GAP_MS : RETRY_MS));
  isFetching = false;
  catchUp();
}

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.id === "print") print();
  const figure = target.closest("a.figure");
  if (!(figure instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await swap(figure.href, "#working")) dialog.showModal();
  else location.assign(figure.href);
});
document.addEventListener("visibilitychange", catchUp);
keepListening(part("#sheet").dataset.socket ?? "", {
  onmessage({ data }) {
    newestVersion = Math.max(newestVersion, JSON.parse(data).version);
    catchUp();
  },
});

/** Keeps the sheet current, and opens a figure's working without leaving the page. */

const LEAST_GAP_MS = 1500;
const RECONNECT_MS = 5000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (element("how"));
let newestVersion = 0;
let isFetching = false;

/**
 * Puts another page's element in the place of ours, and says whether it could.
 * @param {string} url
 * @param {string} id
 */
async function swap(url, id) {
  const page = await fetch(url).then(
    (response) => response.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById(id);
  if (!fresh) return false;
  const stops = () => [...element(id).querySelectorAll("a, button, summary")];
  const focused = stops().indexOf(/** @type {Element} */ (document.activeElement));
  element(id).replaceWith(fresh);
  /** @type {HTMLElement | undefined} */ (stops()[focused])?.focus({ preventScroll: true });
  return true;
}

async function catchUp() {
  if (isFetching || document.hidden || newestVersion <= Number(element("sheet").dataset.version)) return;
  isFetching = true;
  const succeeded = await swap(location.href, "sheet");
  await new Promise((resume) => setTimeout(resume, succeeded ? LEAST_GAP_MS : RECONNECT_MS));
  isFetching = false;
  catchUp();
}

function listen() {
  const socket = new WebSocket(location.origin.replace("http", "ws") + element("sheet").dataset.socket);
  socket.addEventListener("message", ({ data }) => {
    newestVersion = Math.max(newestVersion, JSON.parse(data).version);
    catchUp();
  });
  socket.addEventListener("close", () => setTimeout(listen, RECONNECT_MS * (0.5 + Math.random())));
}

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.id === "print") print();
  const figure = target.closest("a.figure");
  if (!(figure instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await swap(figure.href, "working")) dialog.showModal();
  else location.assign(figure.href);
});
document.addEventListener("visibilitychange", catchUp);
listen();

export {};

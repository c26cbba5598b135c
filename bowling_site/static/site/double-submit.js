/**
 * Makes a double click or a double tap act only once, on every page.
 *
 * A double press is dropped on the buttons of a form that posts, and on those inside a [data-pad] unless they
 * have [data-repeats]. A form that does get sent twice is known to the server by its `press` field.
 */

import { newRequestId } from "./api.js";
import { csrfToken } from "./cookies.js";
import { tabStore } from "./storage.js";

const DOUBLE_PRESS_MS = 350;
/** After this long with no answer, the form may be sent again: the first try may have been lost. */
const RESEND_MS = 3000;
const GUARDED = `[data-pad] button:not([data-repeats]),
  form:is([method="post" i], [hx-post]) :is(button:not([type="button"]), input[type="submit"])`;
/** Kept in the tab's storage, since the second press may land on the page that the first one led to. */
const LAST_PRESS = "last-press";

let pressId = newRequestId();
/** @type {WeakMap<HTMLFormElement, number>} */
let sentAt = new WeakMap();

/** @param {Event} event */
function guardedButton({ target }) {
  return target instanceof Element ? target.closest(GUARDED) : null;
}

/** @param {MouseEvent} event */
function dropSecondPress(event) {
  if (!event.isTrusted) return;
  const at = Date.now() - (performance.now() - event.timeStamp);
  const last = tabStore.get(LAST_PRESS);
  if (last && Math.abs(at - last.at) < DOUBLE_PRESS_MS && isAtSameSpot(event, last.box)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const box = guardedButton(event)?.getBoundingClientRect();
  if (box) tabStore.set(LAST_PRESS, { at, box: event.detail ? box : null });
  else forgetPress();
}

/**
 * Compare places and not buttons, since the first press may put another button, or a link, in the same place.
 * @param {MouseEvent} event
 * @param {DOMRect | null} box the button that was pressed before, or null if that was by the keyboard
 */
function isAtSameSpot({ detail: clicks, clientX: x, clientY: y }, box) {
  if (!box || !clicks) return !box && !clicks;
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

function forgetPress() {
  tabStore.remove(LAST_PRESS);
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  if (!["Enter", " "].includes(event.key)) forgetPress();
  else if (event.repeat && guardedButton(event)) event.preventDefault();
}

/** @param {SubmitEvent} event */
function dropSecondSending(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !posts(form)) return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < RESEND_MS) return event.preventDefault();
  sentAt.set(form, event.timeStamp);
  for (const [name, value] of Object.entries(stamp())) setHidden(form, name, value);
}

/** @param {HTMLFormElement} form @param {string} name @param {string} value */
function setHidden(form, name, value) {
  const field =
    form.querySelector(`input[name="${name}"]`) ?? form.appendChild(document.createElement("input"));
  Object.assign(field, { type: "hidden", name, value });
}

/** @param {HTMLFormElement} form */
function posts(form) {
  return form.getAttribute("method")?.toLowerCase() === "post";
}

function stamp() {
  return { press: pressId, csrfmiddlewaretoken: csrfToken() };
}

/** Treat whatever is sent from now on as a new submission. */
function startAfresh() {
  pressId = newRequestId();
  sentAt = new WeakMap();
}

/** @param {PageTransitionEvent} event */
function followBack({ persisted }) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!persisted && visit?.type !== "back_forward") return;
  startAfresh();
  addEventListener("input", noteTypingAfterBack);
}

/**
 * After Back, a form may have been saved already, so a field that is changed back to what it first showed
 * would seem untouched. Tell the server's EditForm which fields are typed in.
 * @param {Event} event
 */
function noteTypingAfterBack({ target }) {
  const { form, name } = /** @type {HTMLInputElement} */ (target);
  if (!form?.querySelector('input[name^="initial-"]')) return;
  const noted = String(new FormData(form).get("typed_after_back") ?? "").split(" ");
  setHidden(form, "typed_after_back", [...new Set([...noted, name])].join(" "));
}

addEventListener("click", dropSecondPress, { capture: true });
addEventListener("keydown", followKey, { capture: true });
addEventListener("input", forgetPress, { capture: true });
addEventListener("submit", dropSecondSending);
addEventListener("pageshow", followBack);
addEventListener("htmx:afterOnLoad", (event) => {
  // A poll's answer may come between two presses of one form.
  if (/** @type {CustomEvent} */ (event).detail.requestConfig.verb === "post") startAfresh();
});
addEventListener("htmx:configRequest", (event) => {
  const { verb, parameters } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "post") Object.assign(parameters, stamp());
});

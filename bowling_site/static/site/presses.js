/**
 * Makes one press act once, on every page.
 *
 * A double press is dropped on the buttons of a form that posts, and on those inside a [data-pad] unless they
 * have [data-repeats]. A form that does get sent twice is known to the server by its `press` field.
 */

import { newRequestId } from "./api.js";
import { csrfToken } from "./cookies.js";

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

/** It goes by place and not by element, since the first press may put another key under the finger. @param {MouseEvent} event */
function dropSecondPress(event) {
  if (!event.isTrusted) return;
  const box = guardedButton(event)?.getBoundingClientRect();
  if (!box) return forgetPress();
  const at = Date.now() - (performance.now() - event.timeStamp);
  // A press by the keyboard has no point of its own.
  const [x, y] = event.detail
    ? [event.clientX, event.clientY]
    : [box.x + box.width / 2, box.y + box.height / 2];
  const last = JSON.parse(sessionStorage.getItem(LAST_PRESS) ?? "null");
  const isSoon = last && Math.abs(at - last.at) < DOUBLE_PRESS_MS;
  if (isSoon && last.box.left <= x && x <= last.box.right && last.box.top <= y && y <= last.box.bottom) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    sessionStorage.setItem(LAST_PRESS, JSON.stringify({ at, box }));
  }
}

function forgetPress() {
  sessionStorage.removeItem(LAST_PRESS);
}

/** @param {KeyboardEvent} event */
function dropHeldKey(event) {
  if (event.repeat && event.key === "Enter" && guardedButton(event)) event.preventDefault();
}

/** @param {SubmitEvent} event */
function dropSecondSending(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !posts(form)) return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < RESEND_MS) return event.preventDefault();
  sentAt.set(form, event.timeStamp);
  for (const [name, value] of Object.entries(stamp())) {
    const field =
      form.querySelector(`input[name="${name}"]`) ?? form.appendChild(document.createElement("input"));
    Object.assign(field, { type: "hidden", name, value });
  }
}

/** @param {HTMLFormElement} form */
function posts(form) {
  return form.getAttribute("method")?.toLowerCase() === "post";
}

function stamp() {
  return { press: pressId, csrfmiddlewaretoken: csrfToken() };
}

/** Whatever is sent from now on is meant as something new. */
function startAfresh() {
  pressId = newRequestId();
  sentAt = new WeakMap();
}

addEventListener("click", dropSecondPress, { capture: true });
addEventListener("keydown", dropHeldKey, { capture: true });
addEventListener("input", forgetPress, { capture: true });
addEventListener("submit", dropSecondSending);
addEventListener("pageshow", ({ persisted }) => persisted && startAfresh());
addEventListener("htmx:afterOnLoad", startAfresh);
addEventListener("htmx:configRequest", (event) => {
  const { verb, parameters } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "post") Object.assign(parameters, stamp());
});

import { find, part, write } from "../../site/dom.js";
import { steer } from "./keys.js";
import { Row } from "./row.js";

/**
 * @typedef {object} Answer
 * @property {Record<string, string>} problems
 * @property {Record<string, string>} [stored]
 * @property {boolean} [saved]
 * @property {string[]} [changes]
 * @property {string[]} [effects]
 */

const form = find("#grid", HTMLFormElement);
const dialog = find("#correction", HTMLDialogElement);
const reason = find("#reason", HTMLInputElement);
const choices = find("#bowler-choices", HTMLTemplateElement).content;
const rows = [...form.querySelectorAll("tbody")].map((body) => new Row(body, choices));
let saving = Promise.resolve();

const unsaved = () => rows.filter((row) => row.isUnsaved);

function showStatus(sentence = "") {
  write(part("#grid-status"), sentence);
}

/**
 * @param {object} body
 * @returns {Promise<Answer>}
 */
async function post(body) {
  const headers = { "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? "" };
  try {
    return await (await fetch(form.action, { method: "POST", headers, body: JSON.stringify(body) })).json();
  } catch {
    return { problems: { "": form.dataset.failed ?? "" } };
  }
}

/** @param {string | null} why */
async function save(why) {
  const sent = new Map(unsaved().map((row) => [row, row.values]));
  const answer = await post({ rows: [...sent.keys()], reason: why });
  const problems = answer.problems ?? { "": form.dataset.failed };
  for (const row of rows) {
    if (answer.stored) row.catchUp(answer.stored, answer.saved ? sent.get(row) : undefined);
    row.showProblems(problems);
  }
  if (answer.changes?.length) return askWhy(answer);
  if (answer.saved) {
    reason.value = "";
    return showStatus(unsaved().length ? form.dataset.unsaved : form.dataset.saved);
  }
  showStatus(problems[""] ?? problems.reason ?? form.dataset.marked);
  /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid=true]"))?.focus();
}

/** @param {Answer} answer */
function askWhy({ changes = [], effects = [] }) {
  for (const [id, lines] of Object.entries({ changes, effects })) {
    const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    part(`#${id}`).replaceChildren(...items);
  }
  showStatus(form.dataset.unsaved);
  dialog.showModal();
  reason.focus();
}

/**
 * One save at a time, so that a second never clashes with the first.
 * @param {Event} event
 * @param {string | null} why
 */
function queueSave(event, why = null) {
  event.preventDefault();
  saving = saving.then(() => save(why));
}

form.addEventListener("submit", queueSave);
form.addEventListener("input", () => showStatus(unsaved().length ? form.dataset.unsaved : ""));
form.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) queueSave(event);
});
dialog.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formmethod")) return;
  dialog.close();
  queueSave(event, reason.value);
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved().length) event.preventDefault();
});
steer(form, rows);

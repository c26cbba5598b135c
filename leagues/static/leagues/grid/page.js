import { request } from "../../site/api.js";
import { find, part, write } from "../../site/dom.js";
import { whenShownAgain } from "../../site/page-restore.js";
import { keepAboveKeyboard } from "./bar.js";
import { Draft } from "./draft.js";
import { steer } from "./keys.js";
import { Row } from "./row.js";
import { RunOns } from "./run_ons.js";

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
const rows = [...form.querySelectorAll("tbody")].map((body) => {
  const draft = new Draft(`${form.dataset.draft}:${body.dataset.team}-${body.dataset.position}`);
  return new Row(body, choices, draft);
});
const runOns = new RunOns(
  part("#run-ons"),
  rows.flatMap((row) => row.cells),
);
const discard = part("#discard");
let saving = Promise.resolve();

const unsaved = () => rows.filter((row) => row.isUnsaved);

function showStatus(sentence = "") {
  write(part("#grid-status"), sentence);
  discard.hidden = sentence !== form.dataset.restored;
}

/**
 * Saves the rows in the body. With none, it asks what is stored.
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function ask(body) {
  try {
    return await (await request(form.action, body)).json();
  } catch {
    return { problems: { "": form.dataset.failed ?? "" } };
  }
}

/** @param {Record<string, string>} stored */
function takeIn(stored) {
  for (const row of rows) {
    const notes = row.refresh(stored).map(({ name }) => {
      const theirs = name === row.bowler.name ? form.dataset.otherBowler : stored[name] || form.dataset.blank;
      return [name, form.dataset.overtaken?.replace("{theirs}", theirs ?? "")];
    });
    if (notes.length || !row.isUnsaved) row.showProblems(Object.fromEntries(notes));
  }
}

function restoreDrafts() {
  const stored = Object.fromEntries(
    rows.flatMap((row) => row.fields).map(({ name, value }) => [name, value]),
  );
  for (const row of rows) row.restoreDraft();
  takeIn(stored);
  if (unsaved().length) showStatus(form.dataset.restored);
}

function queueRefresh() {
  saving = saving.then(async () => {
    const { stored } = await ask();
    if (stored) takeIn(stored);
  });
}

/** @param {string | null} why */
async function save(why) {
  const sent = new Map(unsaved().map((row) => [row, row.values]));
  const answer = await ask({ rows: [...sent.keys()], reason: why });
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
  if (runOns.holdsUpSaving) return showStatus(form.dataset.answerFirst);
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
discard.addEventListener("click", () => {
  for (const row of rows) row.discardTyping();
  runOns.forget();
  showStatus();
  queueRefresh();
});
whenShownAgain(queueRefresh);
keepAboveKeyboard(part(".grid-bar"));
restoreDrafts();
steer(form, rows, runOns);

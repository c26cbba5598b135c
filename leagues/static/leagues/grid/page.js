/** The score grid's page: it saves the typed rows, and shows what other organizers have saved. */

/** @import { RowValues } from "./row.js" */

import { request } from "../../site/api.js";
import { find, query, say, write } from "../../site/dom.js";
import { whenShownAgain } from "../../site/page-restore.js";
import { keepAboveKeyboard } from "./bar.js";
import { handleKeys } from "./keys.js";
import { GridRow } from "./row.js";
import { RunOns } from "./run-ons.js";

/**
 * @typedef {object} GridResponse
 * @property {Record<string, string>} problems
 * @property {Record<string, RowValues>} [stored] by the name of each row
 * @property {boolean} [saved]
 * @property {string[]} [changes]
 * @property {string[]} [effects]
 */

const form = find("#grid", HTMLFormElement);
const dialog = find("#correction", HTMLDialogElement);
const reason = find("#reason", HTMLInputElement);
/** @type {Record<string, RowValues>} */
const storedAtFirst = JSON.parse(query("#stored").textContent);
const rows = [...form.querySelectorAll("tbody")].map(
  (body) => new GridRow(body, storedAtFirst, form.dataset),
);
const cells = rows.flatMap((row) => row.cells);
const runOns = new RunOns(query("#run-ons"), cells);
const discard = query("#discard");
let saving = Promise.resolve();

const unsaved = () => rows.filter((row) => row.isUnsaved);

function showStatus(sentence = "") {
  write(query("#grid-status"), sentence);
  discard.hidden = sentence !== say("restored");
}

/**
 * Posts some rows to be saved, or with no body asks what is stored.
 * @param {object} [body]
 * @returns {Promise<GridResponse>}
 */
async function ask(body) {
  try {
    return await (await request(form.action, body)).json();
  } catch {
    return { problems: { "": say("failed") } };
  }
}

/** @param {Record<string, RowValues>} stored */
function showStored(stored) {
  for (const row of rows) {
    const notes = row.refresh(stored[row.name]).map(([name, theirs]) => [name, say("overtaken", { theirs })]);
    if (notes.length || !row.isUnsaved) row.showProblems(Object.fromEntries(notes));
  }
}

function restoreDrafts() {
  for (const row of rows) row.restoreDraft();
  showStored(storedAtFirst);
  if (unsaved().length) showStatus(say("restored"));
}

function queueRefresh() {
  saving = saving.then(async () => {
    const { stored } = await ask();
    if (stored) showStored(stored);
  });
}

/** @param {string | null} why */
async function save(why) {
  const sent = new Map(unsaved().map((row) => [row, row.values]));
  const answer = await ask({ rows: [...sent.keys()], reason: why });
  const problems = answer.problems ?? { "": say("failed") };
  for (const row of rows) {
    if (answer.stored) row.catchUp(answer.stored[row.name], answer.saved ? sent.get(row) : undefined);
    row.showProblems(problems);
  }
  if (answer.changes?.length) return askForReason(answer);
  if (answer.saved) {
    reason.value = "";
    return showStatus(unsaved().length ? say("unsaved") : say("saved"));
  }
  showStatus(problems[""] ?? problems.reason ?? say("marked"));
  /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid=true]"))?.focus();
}

/** @param {GridResponse} answer */
function askForReason({ changes = [], effects = [] }) {
  for (const [id, lines] of Object.entries({ changes, effects })) {
    const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    query(`#${id}`).replaceChildren(...items);
  }
  showStatus(say("unsaved"));
  dialog.showModal();
  reason.focus();
}

/**
 * Saves one at a time, so that a second never clashes with the first.
 * @param {Event} event
 * @param {string | null} why
 */
function queueSave(event, why = null) {
  event.preventDefault();
  if (runOns.holdsUpSaving) return showStatus(say("answer-first"));
  saving = saving.then(() => save(why));
}

/**
 * Acts on a key that is about the bowler of a cell's game, and says whether it was one.
 * @param {string} key
 * @param {HTMLInputElement} cell
 * @param {boolean} byPointer
 */
function changeBowler(key, cell, byPointer) {
  const row = /** @type {GridRow} */ (rows.find((row) => row.cells.includes(cell)));
  const game = row.cells.indexOf(cell);
  if (key === "+") row.bowlers.choose(game, byPointer);
  else if (key === "-") row.bowlers.remove(game);
  else if (key.toLowerCase() === "p") row.togglePreBowled(game);
  else return false;
  return true;
}

form.addEventListener("submit", queueSave);
form.addEventListener("input", () => showStatus(unsaved().length ? say("unsaved") : ""));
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
keepAboveKeyboard(query(".grid-bar"));
restoreDrafts();
handleKeys(form, rows, { runOns, actOnKey: changeBowler });

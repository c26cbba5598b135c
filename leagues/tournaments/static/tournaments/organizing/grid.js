/** A tournament's score grids. The server checks and saves; this moves the cursor and marks what is unsaved. */

import { keepAboveKeyboard } from "../../leagues/grid/bar.js";
import { handleKeys } from "../../leagues/grid/keys.js";
import { find, query, say, write } from "../../site/dom.js";

const form = find("#grid", HTMLFormElement);
const rows = [...form.querySelectorAll("tr:has(input)")].map((row) => {
  const cells = [...row.querySelectorAll("input")].filter((input) => input.type !== "hidden");
  return { cells, fields: cells };
});
const cells = rows.flatMap((row) => row.cells);
let isSaving = false;

/** @param {HTMLInputElement} cell */
const isUnsaved = (cell) => cell.value.trim() !== cell.dataset.stored;

function markUnsaved() {
  for (const cell of cells) cell.classList.toggle("unsaved", isUnsaved(cell));
  write(query("#grid-status"), cells.some(isUnsaved) ? say("unsaved") : "");
}

// The changed cells go in one field, since a large grid has more fields than the server takes in a form.
form.addEventListener("formdata", ({ formData }) => {
  const changed = new URLSearchParams();
  for (const cell of cells) {
    const seen = `seen-${cell.name}`;
    if (isUnsaved(cell)) changed.set(cell.name, cell.value);
    if (isUnsaved(cell) && cell.dataset.stored) changed.set(seen, cell.dataset.stored);
    formData.delete(cell.name);
    formData.delete(seen);
  }
  formData.set("cells", changed.toString());
});
form.addEventListener("input", () => {
  isSaving = false;
  markUnsaved();
});
form.addEventListener("submit", () => {
  isSaving = true;
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
window.addEventListener("beforeunload", (event) => {
  if (!isSaving && cells.some(isUnsaved)) event.preventDefault();
});
keepAboveKeyboard(query(".grid-bar"));
handleKeys(form, rows);
markUnsaved();
cells.find((cell) => cell.hasAttribute("aria-invalid"))?.focus();

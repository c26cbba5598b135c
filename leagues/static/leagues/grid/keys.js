/** @import { Row } from "./row.js" */

/**
 * Moves about the grid as a spreadsheet does. Past the last cell is the button that saves.
 * @param {HTMLFormElement} form
 * @param {Row[]} rows
 */
export function steer(form, rows) {
  const cells = rows.flatMap((row) => row.cells);
  const fields = rows.flatMap((row) => row.fields);
  const width = rows[0].fields.length;
  const save = /** @type {HTMLButtonElement} */ (form.querySelector(".primary"));
  let current = cells.find((cell) => !cell.value) ?? cells[0];
  let hasJustMoved = false;

  /** @param {HTMLInputElement} cell */
  const moveOn = (cell) => (cells[cells.indexOf(cell) + 1] ?? save).focus();

  for (const cell of cells) {
    cell.addEventListener("focus", () => {
      current = cell;
      hasJustMoved = false;
      cell.select();
    });
    cell.addEventListener("input", (event) => {
      hasJustMoved = false;
      if (/** @type {InputEvent} */ (event).inputType !== "insertText" || !/\d{3}$/.test(cell.value)) return;
      moveOn(cell);
      hasJustMoved = true;
    });
  }

  form.addEventListener("keydown", (event) => {
    const field = fields.find((field) => field === event.target);
    if (!field || event.altKey || event.shiftKey) return;
    const isCell = field instanceof HTMLInputElement;
    /** @type {Record<string, number>} */
    const steps = isCell ? { ArrowUp: -width, ArrowDown: width, ArrowLeft: -1 } : { Enter: 1, ArrowLeft: -1 };
    const step = event.key === "ArrowRight" ? 1 : steps[event.key];
    if (step) fields[fields.indexOf(field) + step]?.focus();
    else if (event.key !== "Enter") return;
    // An Enter typed from habit after three digits must not skip a game.
    else if (isCell && !hasJustMoved) moveOn(field);
    hasJustMoved = false;
    event.preventDefault();
  });

  // A phone's number pad has no letters.
  for (const button of form.querySelectorAll("button")) {
    const mark = button.dataset.mark;
    if (!mark) continue;
    button.addEventListener("click", () => {
      current.value = mark === "i" ? mark + current.value.replace(/\D/g, "") : mark;
      current.dispatchEvent(new Event("input", { bubbles: true }));
      if (current.value !== "i") return moveOn(current);
      current.focus();
      current.setSelectionRange(1, 1);
    });
  }

  current.focus();
}

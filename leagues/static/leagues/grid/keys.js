/** @import { RunOns } from "./run-ons.js" */

/** A cell needs no more keys once it has three digits, or the letter of a game whose score the league works out. */
const COMPLETE = /\d{3}$|^[abv]$/i;
const MARKS_WITH_A_SCORE = ["i", "s"];
const ONWARD_KEYS = ["Enter", "Tab", "ArrowRight"];

/**
 * Moves about the grid as a spreadsheet does. Past the last cell is the button that saves.
 * @param {HTMLFormElement} form
 * @param {{cells: HTMLInputElement[], fields: HTMLElement[]}[]} rows all of one width
 * @param {object} [extras] what only a league's grid has
 * @param {RunOns} [extras.runOns]
 * @param {(key: string, cell: HTMLInputElement, byPointer: boolean) => boolean} [extras.actOnKey] says
 *   whether the key was a command, and so no part of a score
 */
export function handleKeys(form, rows, { runOns, actOnKey } = {}) {
  const cells = rows.flatMap((row) => row.cells);
  const fields = rows.flatMap((row) => row.fields);
  const width = rows[0].fields.length;
  const save = /** @type {HTMLButtonElement} */ (form.querySelector(".primary"));
  let current = cells.find((cell) => !cell.value) ?? cells[0];
  let hasJustMoved = false;
  /** Until the first key, typing replaces what the current cell holds. */
  let isUntouched = true;

  /** @param {HTMLInputElement} cell */
  const moveOn = (cell) => (cells[cells.indexOf(cell) + 1] ?? save).focus();

  for (const cell of cells) {
    for (const type of ["focus", "click"]) {
      cell.addEventListener(type, () => {
        current = cell;
        hasJustMoved = false;
        isUntouched = true;
        cell.select();
      });
    }
    // The selection is only for show: engines differ on whether it outlasts a click.
    cell.addEventListener("beforeinput", (event) => {
      const { inputType, data } = event;
      if (data && event.cancelable && actOnKey?.(data, current, false)) return event.preventDefault();
      if (!isUntouched || !data) return;
      runOns?.begin(cell, hasJustMoved);
      if (!event.cancelable) return;
      event.preventDefault();
      cell.value = data;
      cell.dispatchEvent(new InputEvent("input", { inputType, data, bubbles: true }));
    });
    cell.addEventListener("input", (event) => {
      hasJustMoved = false;
      isUntouched = false;
      runOns?.draw();
      if (/** @type {InputEvent} */ (event).inputType !== "insertText" || !COMPLETE.test(cell.value)) return;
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
    // A key pressed from habit after a complete mark must not skip a game.
    if (hasJustMoved && ONWARD_KEYS.includes(event.key)) current.select();
    else if (step) fields[fields.indexOf(field) + step]?.focus();
    else if (isCell && (event.key === "Enter" || (event.key === "Tab" && !isUntouched))) moveOn(field);
    else return;
    hasJustMoved = false;
    event.preventDefault();
  });

  // A phone's number pad has no letters.
  for (const button of form.querySelectorAll("button")) {
    const { key, mark } = button.dataset;
    if (key) button.addEventListener("click", (event) => actOnKey?.(key, current, event.detail > 0));
    if (!mark) continue;
    button.addEventListener("click", () => {
      current.value = MARKS_WITH_A_SCORE.includes(mark) ? mark + current.value.replace(/\D/g, "") : mark;
      current.dispatchEvent(new Event("input", { bubbles: true }));
      if (!MARKS_WITH_A_SCORE.includes(current.value)) return moveOn(current);
      current.focus();
      current.setSelectionRange(1, 1);
      isUntouched = false;
    });
  }

  current.focus();
}

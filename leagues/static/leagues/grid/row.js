/** @import { BowlerId } from "./bowlers.js" */

import { query, say, write } from "../../site/dom.js";
import { deviceStore } from "../../site/storage.js";
import { RowBowlers } from "./bowlers.js";

/**
 * For each game of a row: who bowls it, what its cell holds, and whether it was pre-bowled.
 * @typedef {[bowlers: BowlerId[], cells: string[], preBowled: boolean[]]} RowValues
 */

/**
 * One place in a lineup: its bowlers and games as typed (`values`), and as the server last gave them (`seen`).
 * Unsaved typing is kept in localStorage as a draft, since a phone may drop a page without warning.
 */
export class GridRow {
  /**
   * @param {HTMLElement} element
   * @param {Record<string, RowValues>} stored
   * @param {DOMStringMap} week the form's data: the key of its `draft`, and whether it `isAhead` of its turn
   */
  constructor(element, stored, week) {
    const place = `${element.dataset.team}-${element.dataset.position}`;
    this.name = `${place}-0`;
    // One for each row, so that two tabs on one week leave each other's typing alone.
    this.draftKey = `${week.draft}:${place}`;
    this.hasDraft = false;
    this.isAhead = "isAhead" in week;
    this.element = element;
    /** @type {RowValues} */
    this.seen = stored[this.name];
    this.cells = [...element.querySelectorAll("input")];
    this.bowlers = new RowBowlers(element, this.cells, this.seen[0]);
    this.fields = [this.bowlers.starter, ...this.cells];
    /** Whether each bowler's games are marked as pre-bowled. @type {Map<BowlerId, boolean>} */
    this.preBowled = new Map();
    this.values = this.seen;
    element.addEventListener("input", () => this.changed());
    this.draw();
  }

  /** A bowler who is given games keeps the mark that they had. @returns {RowValues} */
  get values() {
    const cells = this.cells.map((cell) => cell.value);
    const { ids } = this.bowlers;
    const before = (/** @type {number} */ game) => (this.seen[1][game] ? this.seen[2][game] : this.isAhead);
    return [[...ids], cells, ids.map((id) => this.preBowled.get(id) ?? before(ids.indexOf(id)))];
  }

  set values([bowlers, cells, preBowled]) {
    this.bowlers.show(bowlers);
    for (const [game, cell] of this.cells.entries()) if (cell.value !== cells[game]) cell.value = cells[game];
    this.preBowled = new Map(bowlers.map((id, game) => [id, preBowled[game]]));
  }

  /** A bowler with no games is not stored, so choosing or marking one is nothing to save yet. */
  get isUnsaved() {
    const { values, seen } = this;
    return values[1].some(
      (cell, game) =>
        cell !== seen[1][game] || (cell && values.some((part, at) => part[game] !== seen[at][game])),
    );
  }

  /** @param {number} game */
  togglePreBowled(game) {
    this.preBowled.set(this.bowlers.ids[game], !this.values[2][game]);
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  toJSON() {
    const { team, position } = this.element.dataset;
    return { place: [team, position], typed: this.values, seen: this.seen };
  }

  /**
   * Shows what is stored, except in the games that have unsaved typing.
   * @param {RowValues} stored
   * @param {RowValues} settled the values that hold no typing: those just saved, or else those last seen
   */
  catchUp(stored, settled = this.seen) {
    const [bowlers, cells, preBowled] = this.values;
    let keepsBowler = false;
    for (const game of cells.keys()) {
      const isTyped = cells[game] !== settled[1][game];
      // A game that nobody has bowled yet keeps the bowler who was chosen for it, or for the game before.
      const isChosen = bowlers[game] !== this.seen[0][game];
      /** @type {boolean} */
      const isWaiting = !stored[1][game] && (keepsBowler || isChosen);
      keepsBowler = isTyped || isWaiting || bowlers[game] !== settled[0][game];
      if (!isTyped) cells[game] = stored[1][game];
      if (!keepsBowler) bowlers[game] = stored[0][game];
      if (preBowled[game] === settled[2][game] && bowlers[game] === stored[0][game])
        preBowled[game] = stored[2][game];
    }
    this.seen = stored;
    this.values = [bowlers, cells, preBowled];
    this.changed();
  }

  /**
   * Catches up between saves. A typed game keeps its old `seen`, so that a save still finds any clash.
   * @param {RowValues} stored
   * @returns {[string, string][]} the name of each typed field that somebody else has since saved, and as what
   */
  refresh(stored) {
    const before = this.seen;
    this.catchUp(stored);
    if (!this.isUnsaved) return [];
    const [bowlers, cells] = this.values;
    this.seen = [
      bowlers.map((id, game) => (id === stored[0][game] ? id : before[0][game])),
      cells.map((cell, game) => (cell === stored[1][game] ? cell : before[1][game])),
      stored[2],
    ];
    this.changed();
    /** @type {[string, string][]} */
    const overtaken = [];
    if (stored[1].some(Boolean) && this.seen[0].some((id, game) => id !== stored[0][game]))
      overtaken.push([this.name, say("other-bowler")]);
    for (const [game, { name }] of this.cells.entries()) {
      if (this.seen[1][game] !== stored[1][game]) overtaken.push([name, stored[1][game] || say("blank")]);
    }
    return overtaken;
  }

  /** Puts back the typing of an earlier visit, unless the league has since changed its number of games. */
  restoreDraft() {
    const kept = deviceStore.get(this.draftKey);
    this.hasDraft = kept !== null;
    if (!Array.isArray(kept?.typed[1]) || kept.typed[1].length !== this.cells.length) return;
    this.values = kept.typed;
    this.seen = kept.seen;
  }

  discardTyping() {
    this.values = this.seen;
    this.changed();
  }

  changed() {
    if (this.isUnsaved) deviceStore.set(this.draftKey, { typed: this.values, seen: this.seen });
    else if (this.hasDraft) deviceStore.remove(this.draftKey);
    this.hasDraft = this.isUnsaved;
    this.draw();
  }

  /** @param {Record<string, string>} problems by the name of the field */
  showProblems(problems) {
    const notes = this.fields.flatMap((field) => {
      field.setAttribute("aria-invalid", String(field.name in problems));
      field.removeAttribute("aria-describedby");
      if (!(field.name in problems)) return [];
      const note = document.createElement("li");
      note.id = `problem-${field.name}`;
      note.textContent = problems[field.name];
      field.setAttribute("aria-describedby", note.id);
      return [note];
    });
    this.element.querySelector(".errorlist")?.replaceChildren(...notes);
  }

  draw() {
    const [bowlers, cells, preBowled] = this.values;
    for (const [game, list] of this.bowlers.lists)
      list.classList.toggle("unsaved", bowlers[game] !== this.seen[0][game]);
    const early = new Set();
    for (const [game, cell] of this.cells.entries()) {
      cell.classList.toggle("unsaved", cells[game] !== this.seen[1][game]);
      cell.classList.toggle("substituted", bowlers[game] !== bowlers[0]);
      if (preBowled[game] && (!this.isAhead || /^[is]?\d/i.test(cells[game])))
        early.add(this.bowlers.name(game));
    }
    const note = early.size ? say("pre-bowled", { names: [...early].join(", ") }) : "";
    write(query(".pre-bowled", this.element), note);
    const pins = this.cells.reduce((sum, cell) => sum + Number(cell.value.match(/\d+/)?.[0] ?? 0), 0);
    this.element.querySelector(".series")?.replaceChildren(pins ? String(pins) : "");
  }
}

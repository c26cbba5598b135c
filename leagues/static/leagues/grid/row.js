/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/**
 * One place in a lineup: its bowler and games as typed (`values`), and as the server last gave them (`seen`).
 * Unsaved typing is kept in localStorage as a draft, since a phone may drop a page without warning.
 */
export class GridRow {
  /**
   * @param {HTMLElement} element
   * @param {DocumentFragment} choices
   * @param {string} draftKey one for each row, so that two tabs on one week leave each other's typing alone
   */
  constructor(element, choices, draftKey) {
    this.draftKey = draftKey;
    this.hasDraft = false;
    this.element = element;
    this.choices = choices;
    this.bowler = /** @type {HTMLSelectElement} */ (element.querySelector("select"));
    this.cells = [...element.querySelectorAll("input")];
    /** @type {Field[]} */
    this.fields = [this.bowler, ...this.cells];
    this.seen = this.values;
    for (const type of ["focus", "pointerdown"])
      this.bowler.addEventListener(type, () => this.offerBowlers());
    element.addEventListener("input", () => this.changed());
    this.draw();
  }

  get values() {
    return this.fields.map((field) => field.value);
  }

  set values([bowler, ...cells]) {
    if (bowler !== this.bowler.value) this.offerBowlers(bowler);
    for (const [game, cell] of this.cells.entries()) cell.value = cells[game];
  }

  /** A bowler with no games is not stored, so choosing one is nothing to save yet. */
  get isUnsaved() {
    const [bowler, ...cells] = this.values;
    return (
      cells.some((cell, game) => cell !== this.seen[game + 1]) ||
      (bowler !== this.seen[0] && cells.some(Boolean))
    );
  }

  /** Fills the list of bowlers on demand. Every bowler in every row would be 25,000 options for 32 teams of 5. */
  offerBowlers(chosen = this.bowler.value) {
    if (this.bowler.length === 1) this.bowler.replaceChildren(this.choices.cloneNode(true));
    // Somebody who joined after the page was loaded.
    if (![...this.bowler.options].some(({ value }) => value === chosen))
      this.bowler.add(new Option("…", chosen));
    this.bowler.value = chosen;
  }

  toJSON() {
    const side = (/** @type {string[]} */ [bowler, ...cells]) => [bowler || null, cells];
    const { team, position } = this.element.dataset;
    return { place: [team, position], typed: side(this.values), seen: side(this.seen) };
  }

  /**
   * Shows what is stored, except in the cells that have unsaved typing.
   * @param {Record<string, string>} stored
   * @param {string[]} settled the values that hold no typing: those just saved, or else those last seen
   */
  catchUp(stored, settled = this.seen) {
    const isTyped = this.cells.some((cell, game) => cell.value !== settled[game + 1]);
    const [bowler, ...cells] = this.fields.map((field) => stored[field.name]);
    for (const [game, cell] of this.cells.entries()) {
      if (cell.value === settled[game + 1]) cell.value = cells[game];
    }
    if (!isTyped && this.bowler.value === settled[0] && this.bowler.value !== bowler)
      this.offerBowlers(bowler);
    this.seen = [bowler, ...cells];
    this.changed();
  }

  /**
   * Catches up between saves. A typed cell keeps its old `seen`, so that a save still finds any clash.
   * @param {Record<string, string>} stored
   * @returns {Field[]} the typed fields in which somebody else has since saved another value
   */
  refresh(stored) {
    const before = this.seen;
    this.catchUp(stored);
    const latest = this.seen;
    if (!this.isUnsaved) return [];
    this.seen = this.values.map((value, index) => (value === latest[index] ? value : before[index]));
    this.changed();
    const hasGames = latest.slice(1).some(Boolean);
    return this.fields.filter((_, index) => this.seen[index] !== latest[index] && (index > 0 || hasGames));
  }

  /** Puts back the typing of an earlier visit, unless the league has since changed its number of games. */
  restoreDraft() {
    const kept = JSON.parse(ifAllowed(() => localStorage.getItem(this.draftKey)) ?? "null");
    this.hasDraft = kept !== null;
    if (kept?.typed.length !== this.fields.length) return;
    this.values = kept.typed;
    this.seen = kept.seen;
  }

  discardTyping() {
    this.values = this.seen;
    this.changed();
  }

  changed() {
    const draft = JSON.stringify({ typed: this.values, seen: this.seen });
    if (this.isUnsaved) ifAllowed(() => localStorage.setItem(this.draftKey, draft));
    else if (this.hasDraft) ifAllowed(() => localStorage.removeItem(this.draftKey));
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
    for (const [index, field] of this.fields.entries()) {
      field.classList.toggle("unsaved", field.value !== this.seen[index]);
    }
    const pins = this.cells.reduce((sum, cell) => sum + Number(cell.value.match(/\d+/)?.[0] ?? 0), 0);
    this.element.querySelector(".series")?.replaceChildren(pins ? String(pins) : "");
  }
}

/** Storage may be full or turned off, and the grid works without it. @param {() => any} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

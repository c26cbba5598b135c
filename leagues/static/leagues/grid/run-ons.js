/**
 * Catches a "run-on": somebody copies "a159" from paper, but the grid moves on after the "a", and so takes 159
 * as the next game. This asks whether that was meant, and can take the digits out again.
 */
export class RunOns {
  /**
   * @param {HTMLElement} question
   * @param {HTMLInputElement[]} cells
   */
  constructor(question, cells) {
    this.question = question;
    this.cells = cells;
    /**
     * Each cell typed in: what it held before, and whether the typing came straight from the one before it.
     * @type {Map<HTMLInputElement, {held: string, follows: boolean, runsOn: boolean}>}
     */
    this.typed = new Map();
    question.querySelector("[data-answer=game]")?.addEventListener("click", () => this.forget());
    question.querySelector("[data-answer=score]")?.addEventListener("click", () => this.takeOut());
  }

  get doubted() {
    return this.cells.filter((cell) => this.typed.get(cell)?.runsOn && /^\d+$/.test(cell.value));
  }

  /**
   * Call before the first key changes a cell.
   * @param {HTMLInputElement} cell
   * @param {boolean} hasJustMoved whether the cell before moved on by itself, with no key pressed since
   */
  begin(cell, hasJustMoved) {
    const previous = this.cells[this.cells.indexOf(cell) - 1];
    const follows = Boolean(previous) && previous === this.latest;
    const runsOn = follows && hasJustMoved && !/\d/.test(previous.value);
    this.typed.set(cell, { held: cell.value, follows, runsOn });
    this.latest = cell;
  }

  /** One run-on may be a bowler who came late. Several are surely mistakes, so they must be answered first. */
  get holdsUpSaving() {
    return this.doubted.length > 1;
  }

  /** Removes the run-ons. Later typing moves back, and the cells that it leaves get their old values. */
  takeOut() {
    const doubted = this.doubted;
    /** @type {HTMLInputElement[]} */
    let free = [];
    let resumeAt = this.latest;
    for (const cell of this.cells) {
      const typed = this.typed.get(cell);
      if (!typed?.follows) free = [];
      if (!typed || !(free.length || doubted.includes(cell))) continue;
      const value = cell.value;
      fill(cell, typed.held);
      free.push(cell);
      if (!doubted.includes(cell)) fill(/** @type {HTMLInputElement} */ (free.shift()), value);
      resumeAt = free[0];
    }
    this.forget();
    resumeAt?.focus();
  }

  forget() {
    this.typed.clear();
    this.draw();
  }

  draw() {
    const marks = this.doubted.map((cell) => this.cells[this.cells.indexOf(cell) - 1].value + cell.value);
    this.question.hidden = !marks.length;
    this.question.querySelector("b")?.replaceChildren([...new Set(marks)].join(", "));
  }
}

/**
 * @param {HTMLInputElement} cell
 * @param {string} value
 */
function fill(cell, value) {
  cell.value = value;
  cell.dispatchEvent(new Event("input", { bubbles: true }));
}

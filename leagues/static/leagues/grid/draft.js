/**
 * One row's unsaved typing, kept in this browser: a phone may drop a page without warning.
 * Each row has a key of its own, so that two tabs on one week leave each other's typing alone.
 */
export class Draft {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.isHeld = false;
  }

  /** @returns {{typed: string[], seen: string[]} | null} */
  read() {
    const kept = JSON.parse(ifAllowed(() => localStorage.getItem(this.key)) ?? "null");
    this.isHeld = kept !== null;
    return kept;
  }

  /**
   * @param {string[]} typed
   * @param {string[]} seen what was stored when it was typed, by which a later save knows of a clash
   */
  keep(typed, seen) {
    ifAllowed(() => localStorage.setItem(this.key, JSON.stringify({ typed, seen })));
    this.isHeld = true;
  }

  clear() {
    if (this.isHeld) ifAllowed(() => localStorage.removeItem(this.key));
    this.isHeld = false;
  }
}

/**
 * Storage may be full or turned off, and the grid works without it.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

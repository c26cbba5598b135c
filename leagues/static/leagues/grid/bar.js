const GAP_PX = 8;

/**
 * Keeps the grid's buttons above a phone's keyboard, which covers the foot of the window without resizing it,
 * and keeps the cell that is being typed in above the buttons.
 * @param {HTMLElement} bar
 */
export function keepAboveKeyboard(bar) {
  const view = /** @type {VisualViewport} */ (window.visualViewport);

  function lift() {
    const covered = document.documentElement.clientHeight - view.offsetTop - view.height;
    bar.style.bottom = `${Math.max(0, covered)}px`;
  }

  function showCell() {
    const cell = document.querySelector(".lineup :focus")?.getBoundingClientRect();
    const lowest = view.offsetTop + view.height - bar.offsetHeight - GAP_PX;
    if (cell && cell.bottom > lowest) scrollBy(0, cell.bottom - lowest);
  }

  view.addEventListener("scroll", lift);
  view.addEventListener("resize", () => {
    // Room to scroll the last rows clear of the keyboard.
    document.body.style.paddingBottom = `${Math.max(0, document.documentElement.clientHeight - view.height)}px`;
    lift();
    showCell();
  });
  // After the browser's own scrolling, which knows nothing of the bar.
  addEventListener("focusin", () => requestAnimationFrame(showCell));
  // A button that took the focus would close the keyboard, and slide from under the finger.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
}

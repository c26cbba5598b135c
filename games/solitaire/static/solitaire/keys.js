/** Keys that press buttons. They work only while the focus is in the game, and the buttons name them. */

/** @param {HTMLElement} within */
export function wireKeys(within) {
  within.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    for (const button of within.querySelectorAll("button")) {
      if (button.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase()) button.click();
    }
  });
  within.focus({ preventScroll: true });
}

/** How fast other seats' balls play. The device remembers it. */

const HURRIED = "hurry-others";
const HURRIED_PACE = 3;

export function othersPace() {
  return localStorage.getItem(HURRIED) === null ? 1 : HURRIED_PACE;
}

/** @param {HTMLElement} button a toggle, pressed while they are sped up */
export function wirePace(button) {
  button.ariaPressed = String(othersPace() > 1);
  button.addEventListener("click", () => {
    if (othersPace() > 1) localStorage.removeItem(HURRIED);
    else localStorage.setItem(HURRIED, "yes");
    button.ariaPressed = String(othersPace() > 1);
  });
}

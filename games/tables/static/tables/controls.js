/** @import { DeliveryJson } from "../site/api-types" */
/** @import { Control, ControlName } from "./types" */

import { find, query } from "../site/dom.js";
import { setup } from "./page.js";

const STORAGE_KEY = `delivery:${setup.table.id}:${setup.player}`;

/** The four sliders that set a delivery. Each keeps its own value in range and on a notch. */
export class Controls {
  #onChange;

  /** @param {DeliveryJson} first is used unless this tab has saved a setting @param {() => void} onChange */
  constructor(first, onChange) {
    this.#onChange = onChange;
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null") ?? first;
    for (const control of setup.controls) this.#wire(control, kept[control.name]);
  }

  get delivery() {
    const settings = setup.controls.map(({ name }) => [name, slider(name).valueAsNumber]);
    return /** @type {DeliveryJson} */ (Object.fromEntries(settings));
  }

  /** @param {DeliveryJson | null} delivery */
  areSetTo(delivery) {
    return setup.controls.every(({ name }) => slider(name).valueAsNumber === delivery?.[name]);
  }

  /** @param {ControlName} name @param {number} value */
  set(name, value) {
    slider(name).valueAsNumber = value;
    showReading(name);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.delivery));
    this.#onChange();
  }

  /** @param {DeliveryJson} delivery */
  setAll(delivery) {
    for (const { name } of setup.controls) this.set(name, delivery[name]);
  }

  /** @param {Control} control @param {number} value */
  #wire({ name, least, most, notch }, value) {
    const input = Object.assign(slider(name), { min: least, max: most, step: notch });
    input.valueAsNumber = value;
    showReading(name);
    input.addEventListener("input", () => this.set(name, input.valueAsNumber));
    for (const button of query(`#${name}-control`).querySelectorAll("button")) {
      const step = Number(button.value) * notch;
      button.addEventListener("click", () => this.set(name, input.valueAsNumber + step));
    }
  }
}

/** @param {ControlName} name */
function slider(name) {
  return find(`#${name}`, HTMLInputElement);
}

/** @param {ControlName} name */
function showReading(name) {
  const { valueAsNumber, step } = slider(name);
  const minimumFractionDigits = Number.isInteger(Number(step)) ? 0 : 1;
  const reading = valueAsNumber.toLocaleString(document.documentElement.lang, { minimumFractionDigits });
  query(`#${name}-control .reading`).textContent = reading;
}

/**
 * Make a change that may hide the control with the keyboard's focus. If it does, the focus goes to the Bowl
 * button, or for a spectator to the line that says whose turn it is.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused?.closest("[hidden]")) return;
  const bowl = query("#bowl");
  (bowl.closest("[hidden]") ? query("#turn") : bowl).focus({ preventScroll: true });
}

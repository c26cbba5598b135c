/** @import { DeliveryJson, Hand } from "../site/api-types" */
/** @import { Control, ControlName } from "./types" */

import { fillBlanks, find, query, write } from "../site/dom.js";
import { tabStore } from "../site/storage.js";
import { formatBoard } from "./lane/measures.js";
import { setup } from "./page.js";
import { formatSpeed, speedReading, unitName } from "./speed.js";

/** A table that changes its way starts again from that way's own line. */
const STORAGE_KEY = `delivery:${setup.table.id}:${setup.player}:${setup.table.by_hand}`;

/** The four sliders that set a delivery. Each keeps its own value in range and on a notch. */
export class Controls {
  #onChange;
  #storageKey = STORAGE_KEY;

  /** @param {DeliveryJson} first is shown until they serve a seat @param {() => void} onChange */
  constructor(first, onChange) {
    this.#onChange = onChange;
    for (const control of setup.controls) this.#wire(control);
    show(first);
    document.addEventListener("speed-unit", () => showReading("speed"));
  }

  get delivery() {
    const settings = setup.controls.map(({ name }) => [name, slider(name).valueAsNumber]);
    return /** @type {DeliveryJson} */ (Object.fromEntries(settings));
  }

  /** What the seat at the controls has its settings saved under. */
  get storageKey() {
    return this.#storageKey;
  }

  /**
   * Show a seat's own settings, facing the way that its hand counts boards, as does any picture of the oil.
   * @param {number} seat @param {Hand} hand
   * @param {DeliveryJson} first is used unless this tab has saved a setting for that seat
   */
  serve(seat, hand, first) {
    this.#storageKey = `${STORAGE_KEY}:${seat}`;
    for (const { name } of setup.controls) turn(name, hand);
    for (const picture of document.querySelectorAll(".oil-picture")) {
      picture.classList.toggle("left-handed", hand === "left");
    }
    show(tabStore.get(this.#storageKey) ?? first);
  }

  /** @param {DeliveryJson | null} delivery */
  areSetTo(delivery) {
    return setup.controls.every(({ name }) => slider(name).valueAsNumber === delivery?.[name]);
  }

  /** @param {ControlName} name @param {number} value */
  set(name, value) {
    this.setAll({ ...this.delivery, [name]: value });
  }

  /** @param {DeliveryJson} delivery */
  setAll(delivery) {
    show(delivery);
    tabStore.set(this.#storageKey, this.delivery);
    this.#onChange();
  }

  /** @param {Control} control */
  #wire({ name, least, most, notch }) {
    const input = Object.assign(slider(name), { min: least, max: most, step: notch });
    input.addEventListener("input", () => this.set(name, input.valueAsNumber));
    const [left, right] = query(`#${name}-control`).querySelectorAll("button");
    /** @param {number} rightward */
    const nudge = (rightward) =>
      this.set(name, input.valueAsNumber + (input.dir === "rtl" ? -rightward : rightward) * notch);
    left.addEventListener("click", () => nudge(-1));
    right.addEventListener("click", () => nudge(1));
  }
}

/** @param {ControlName} name */
function slider(name) {
  return find(`#${name}`, HTMLInputElement);
}

/** Make a slider move the way that the ball will, and name its buttons to suit. @param {ControlName} name @param {Hand} hand */
function turn(name, hand) {
  const row = query(`#${name}-control`);
  if (!("sided" in row.dataset)) return;
  slider(name).dir = hand === "left" ? "ltr" : "rtl";
  for (const button of row.querySelectorAll("button"))
    button.ariaLabel = button.dataset[hand] ?? button.ariaLabel;
}

/** @param {DeliveryJson} delivery */
function show(delivery) {
  for (const { name } of setup.controls) {
    slider(name).valueAsNumber = delivery[name];
    showReading(name);
  }
}

/** @param {ControlName} name */
function showReading(name) {
  const input = slider(name);
  const { valueAsNumber: value, step } = input;
  const minimumFractionDigits = Number.isInteger(Number(step)) ? 0 : 1;
  const reading = value.toLocaleString(document.documentElement.lang, { minimumFractionDigits });
  write(query(`#${name}-control .reading`), name === "speed" ? speedReading(value) : reading);
  if (name !== "speed") return;
  write(query("#speed-control .unit"), unitName());
  input.ariaValueText = formatSpeed(value);
}

/** A delivery in a few words, with its speed in the viewer's unit. @param {DeliveryJson} line */
export function describeLine({ stance, target, speed, hook }) {
  const settings = { stance: formatBoard(stance), target: formatBoard(target), speed: formatSpeed(speed) };
  return fillBlanks(query(".alley").dataset.line ?? "", { ...settings, hook });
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

/** Shows only those fields of a tournament's form that its other choices leave a use for. */

import { find, query } from "../site/dom.js";

const venue = find("#id_venue", HTMLSelectElement);
const finals = find("#id_finals", HTMLSelectElement);
const hasHandicap = find("#id_has_handicap", HTMLInputElement);

/** @param {boolean} isShown @param {string[]} names */
function show(isShown, ...names) {
  for (const name of names) {
    document.querySelector(`[name="${name}"]`)?.closest(".field, .ways")?.toggleAttribute("hidden", !isShown);
  }
}

function showWhatApplies() {
  const isOnline = venue.value === "online";
  const hasFinals = finals.value !== "none";
  show(isOnline, "lane", "by_hand", "opens_at", "closes_at", "clock", "bots");
  query("#lane-picture").hidden = !isOnline;
  show(hasFinals, "finalists");
  show(isOnline && hasFinals, "time_to_turn_up");
  show(hasHandicap.checked, "handicap_percent", "handicap_basis", "handicap_cap");
}

venue.form?.addEventListener("change", showWhatApplies);
// After the Back button, the browser puts the earlier choices back without a change event.
addEventListener("pageshow", showWhatApplies);
showWhatApplies();

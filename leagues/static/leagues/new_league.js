/** Fills in the form for a new league from its preset, and from the browser's time zone. */

import { query } from "../site/dom.js";

/** @param {string} name */
const field = (name) => /** @type {HTMLSelectElement} */ (query(`#id_${name}`));

/** @type {Record<string, Record<string, number>>} */
const presets = JSON.parse(query("#presets").textContent);

function applyPreset() {
  for (const [name, value] of Object.entries(presets[field("preset").value] ?? {})) {
    field(name).value = String(value);
  }
}

function showLaneAndWayIfOnline() {
  for (const choice of [field("lane").parentElement, document.querySelector(".ways")]) {
    choice?.toggleAttribute("hidden", field("venue").value !== "online");
  }
}

field("preset").addEventListener("change", applyPreset);
field("venue").addEventListener("change", showLaneAndWayIfOnline);
// After the Back button, the browser puts the earlier choice back without a change event.
addEventListener("pageshow", showLaneAndWayIfOnline);
showLaneAndWayIfOnline();

if (document.querySelector("#new-league[data-fresh]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...field("time_zone").options].some((option) => option.value === zone)) {
    field("time_zone").value = zone;
  }
}

/** Keeps the bots' averages in the form true to the game that is chosen. */

import { find } from "../site/dom.js";

const game = find("#id_ruleset", HTMLSelectElement);

/** @type {Record<string, Record<string, string>>} */
const labels = JSON.parse(find("#bots-by-game", HTMLScriptElement).text);

function showAverages() {
  for (const [level, label] of Object.entries(labels[game.value])) {
    for (const option of document.querySelectorAll(`.new-table option[value="${level}"]`)) {
      option.textContent = label;
    }
  }
}

game.addEventListener("change", showAverages);
showAverages();

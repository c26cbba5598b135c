/** Keeps the bots' averages in the form true to the game that is chosen. */

const game = /** @type {HTMLSelectElement} */ (document.getElementById("id_ruleset"));

/** @type {Record<string, Record<string, string>>} */
const labels = JSON.parse(document.getElementById("bots-by-game")?.textContent ?? "");

function showAverages() {
  for (const [level, label] of Object.entries(labels[game.value])) {
    for (const option of document.querySelectorAll(`.new-table option[value="${level}"]`)) {
      option.textContent = label;
    }
  }
}

game.addEventListener("change", showAverages);
showAverages();

export {};

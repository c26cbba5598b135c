/** Draws the bowlers' cards, and holds the newest state of the game that the server has sent. */

import { request } from "../site/api.js";
import { fillCard, newCard } from "../site/card.js";
import { find, query, say, write } from "../site/dom.js";

/** @import {AlleyCardState, AlleyGameState} from "../site/api-types" */

export const POLL_MS = 4000;
const NOT_FOUND = 404;

/** @type {{game: AlleyGameState, boxes: number[]}} */
export const sheet = JSON.parse(find("#setup", HTMLScriptElement).text);

export const cards = sheet.game.seats.map(({ name }, seat) => {
  const card = newCard({ name, seat });
  query(".score", card).before(Object.assign(document.createElement("small"), { className: "best" }));
  return card;
});

query(".scorecards").append(...cards);
query("#print").addEventListener("click", () => print());

/** @param {AlleyCardState[]} seats */
export function drawCards(seats) {
  for (const [number, seat] of seats.entries()) {
    fillCard(cards[number], seat, sheet.boxes);
    const canImprove = seat.best_possible > seat.total;
    const remarks = [
      seat.penalty && say("penalty", { penalty: seat.penalty }),
      canImprove && say("best", { best: seat.best_possible }),
    ];
    query(".best", cards[number]).textContent = remarks.filter(Boolean).join(" · ");
  }
}

/** Take a state if it is newer, and say whether it was. Answers can overtake. @param {AlleyGameState} game */
export function takeIfNewer(game) {
  if (game.version <= sheet.game.version) return false;
  sheet.game = game;
  return true;
}

/** Fetch the game, and say whether it has changed. A failed request counts as no change. */
export async function refresh() {
  if (document.hidden) return false;
  try {
    const response = await request(query("#sheet").dataset.state ?? "");
    if (response.status === NOT_FOUND) write(query("#gone"), say("deleted"));
    return response.ok && takeIfNewer(await response.json());
  } catch {
    return false;
  }
}

/** The bowlers' cards, and the newest state of the game that the server has told. */

import { request } from "../site/api.js";
import { fillCard, newCard } from "../site/card.js";
import { find, part, say, write } from "../site/dom.js";

/** @import {Game, Seat} from "./types" */

export const POLL_MS = 4000;
const NOT_FOUND = 404;

/** @type {{game: Game, boxes: number[]}} */
export const sheet = JSON.parse(find("#setup", HTMLScriptElement).text);

export const papers = sheet.game.seats.map(({ name }, seat) => {
  const paper = newCard({ name, seat });
  part(".score", paper).before(Object.assign(document.createElement("small"), { className: "best" }));
  return paper;
});

part(".scorecards").append(...papers);
part("#print").addEventListener("click", () => print());

/** @param {Seat[]} seats */
export function drawCards(seats) {
  for (const [number, seat] of seats.entries()) {
    fillCard(papers[number], seat, sheet.boxes);
    const canImprove = seat.best_possible > seat.total;
    const remarks = [
      seat.penalty && say("penalty", { penalty: seat.penalty }),
      canImprove && say("best", { best: seat.best_possible }),
    ];
    part(".best", papers[number]).textContent = remarks.filter(Boolean).join(" · ");
  }
}

/** Whether it was news: answers may arrive out of order. @param {Game} game */
export function learn(game) {
  if (game.version <= sheet.game.version) return false;
  sheet.game = game;
  return true;
}

/** Whether there was news. With no signal there is none. */
export async function refresh() {
  if (document.hidden) return false;
  try {
    const response = await request(part("#sheet").dataset.state ?? "");
    if (response.status === NOT_FOUND) write(part("#gone"), say("deleted"));
    return response.ok && learn(await response.json());
  } catch {
    return false;
  }
}

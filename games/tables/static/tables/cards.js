/** Shows the paper cards, one for each seat. @import { CardState, TableState } from "../site/api-types" */

import { fillCard, markFrame, newCard } from "../site/card.js";
import { query, say } from "../site/dom.js";
import { ownSeat, setup } from "./page.js";

const cards = query("#cards");

/** @param {TableState} table */
export function showCards(table) {
  cards.replaceChildren(
    ...table.seats.map((seat, number) => {
      const paper = newCard({ name: seat.name ?? say("open-seat"), seat: number, isBot: seat.bot !== null });
      paper.classList.toggle("own", number === ownSeat(table));
      fillCard(paper, seat, setup.boxes);
      return paper;
    }),
  );
}

/** @param {number} seat @param {CardState} card */
export function showCard(seat, card) {
  fillCard(cards.children[seat], card, setup.boxes);
}

/** Light the frame being bowled. @param {number | null} seat @param {number | null} frame */
export function markTurn(seat, frame) {
  for (const [number, paper] of [...cards.children].entries())
    markFrame(paper, number === seat ? frame : null);
}

/** The paper cards, one for each seat. @import { Card, Frame, Table } from "./types" */

import { copyOf, ownSeat, part, say, setup } from "./page.js";

const cards = part("#cards");

/** @param {Table} table */
export function showCards(table) {
  cards.replaceChildren(
    ...table.seats.map((seat, number) => {
      const paper = copyOf("#card");
      paper.dataset.seat = String(number);
      paper.classList.toggle("own", number === ownSeat(table));
      part(".name", paper).textContent = seat.name ?? say("open-seat");
      part(".bot", paper).hidden = seat.bot === null;
      return paper;
    }),
  );
  for (const [number, seat] of table.seats.entries()) fillCard(number, seat);
}

/** @param {number} seat @param {Card} card */
export function fillCard(seat, { frames, total }) {
  const paper = cards.children[seat];
  const cells = Array.from({ length: setup.frames }, (_, index) => frameCell(index + 1, frames[index]));
  part(".frames", paper).replaceChildren(...cells);
  part(".score", paper).textContent = String(total);
}

/** Light the frame being bowled. @param {number | null} seat @param {number | null} frame */
export function markTurn(seat, frame) {
  for (const cell of cards.querySelectorAll("[aria-current]")) cell.removeAttribute("aria-current");
  if (seat !== null) part(`.frame:nth-child(${frame})`, cards.children[seat]).ariaCurrent = "step";
}

/** @param {number} number @param {Frame} frame */
function frameCell(number, { marks, splits, total } = { marks: [], splits: [], total: null }) {
  const cell = copyOf("#frame");
  const isLast = number === setup.frames;
  // A strike goes in the corner box, as it does on paper.
  const written = !isLast && marks[0] === "X" ? ["", "X"] : marks;
  for (let box = 0; box < (isLast ? 3 : 2); box++) {
    const mark = copyOf(splits.includes(box) ? "#split-mark" : "#mark");
    mark.dataset.mark = written[box] ?? "";
    mark.prepend(mark.dataset.mark);
    part(".marks", cell).append(mark);
  }
  part(".number", cell).textContent = String(number);
  part(".total", cell).textContent = String(total ?? "");
  return cell;
}

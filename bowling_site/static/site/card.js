/** The paper card. A page includes card.html, links card.css, and puts its cards in a `.scorecards`. */

/** @import { CardState, FrameState } from "./api-types" */

import { copyOf, query } from "./dom.js";

/** @param {{name: string, seat: number, isBot?: boolean}} bowler */
export function newCard({ name, seat, isBot = false }) {
  const paper = copyOf("#card");
  paper.dataset.seat = String(seat);
  query(".name", paper).textContent = name;
  query(".bot", paper).hidden = !isBot;
  return paper;
}

/** @param {Element} paper @param {CardState} card @param {number[]} boxes how many each frame has */
export function fillCard(paper, { frames, total }, boxes) {
  const cells = boxes.map((count, index) => frameCell(index + 1, count, frames[index]));
  query(".frames", paper).replaceChildren(...cells);
  query(".score", paper).textContent = String(total);
}

/** Light the frame being bowled, or none. @param {Element} paper @param {number | null} frame */
export function markFrame(paper, frame) {
  for (const [index, cell] of paper.querySelectorAll(".frame").entries()) {
    cell.ariaCurrent = index + 1 === frame ? "step" : null;
  }
}

/** @param {number} number @param {number} boxes @param {FrameState} frame */
function frameCell(number, boxes, { marks, splits, fouls, total } = { marks: [], splits: [], total: null }) {
  const cell = copyOf("#frame");
  cell.style.flexGrow = String(boxes);
  // A strike goes in the corner box, as it does on paper.
  const written = boxes === 2 && marks[0] === "X" ? ["", "X"] : marks;
  for (let box = 0; box < boxes; box++) {
    const mark = copyOf(splits.includes(box) ? "#split-mark" : "#mark");
    mark.dataset.mark = written[box] ?? "";
    mark.prepend(mark.dataset.mark);
    if (fouls?.includes(box)) mark.append(copyOf("#foul-mark"));
    query(".marks", cell).append(mark);
  }
  query(".number", cell).textContent = String(number);
  query(".total", cell).textContent = String(total ?? "");
  return cell;
}

/** Draws the oil on a lane that wears, and the tracks that a seat's balls have left in it. */

/** @import { Path, Scene } from "../types" */
/** @import { Brush, Point } from "./brush.js" */

import { setup } from "../page.js";
import { BOARD_WIDTH, boardX, DECK_Y, EDGE_X } from "./measures.js";

/** Each track is faint, so that the boards darken where many lie together. */
const OPACITY_A_SHARE = 2.25;

/** Add a ball's track to a seat's lane. @param {number} seat @param {Path} track */
export function wear(seat, track) {
  setup.oil?.tracks[seat].push(track);
}

/** @param {Brush} brush @param {Scene} scene */
export function drawOil(brush, { seat, hand }) {
  if (!setup.oil) return;
  const edge = setup.oil.outline.flatMap(
    /** @returns {Point[]} */
    ([board, y]) => [
      [boardX(board - 0.5, hand), y],
      [boardX(board + 0.5, hand), y],
    ],
  );
  const [[firstX], [lastX]] = [edge[0], edge[edge.length - 1]];
  brush.polygon([[firstX, 0], ...edge, [lastX, 0]], "#bfe3ff47");
  if (edge.every(([, y]) => y > brush.camera.nearY)) brush.line(edge, "#ffffffb3", 1);
  for (const track of setup.oil.tracks[seat]) drawWear(brush, track, setup.oil);
}

/** @param {Brush} brush @param {Path} track @param {{share: number, reach: number}} wear */
function drawWear(brush, track, { share, reach }) {
  const halfWidth = (reach / 2) * BOARD_WIDTH;
  const onBoards = track.filter(([, x, y]) => y < DECK_Y && Math.abs(x) < EDGE_X - BOARD_WIDTH / 2);
  /** @param {number} side @returns {Point[]} */
  const along = (side) => onBoards.map(([, x, y]) => [x + side * halfWidth, y]);
  brush.polygon([...along(-1), ...along(1).reverse()], `rgba(74, 38, 15, ${OPACITY_A_SHARE * share})`);
}

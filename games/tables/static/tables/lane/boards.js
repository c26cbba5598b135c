/** The wood of the lane, and what is inlaid in it. @import { Brush } from "./brush.js" */

import { BOARD_WIDTH, boardX, DECK_Y, EDGE_X, LANE } from "./measures.js";

const APPROACH_Y = LANE.stance_y - 2000;
const INLAY = "#4a2410";
const ARROW_BOARDS = [5, 10, 15, 20, 25, 30, 35];
const GUIDE_DOT_BOARDS = [3, 5, 8, 11, 14, 26, 29, 32, 35, 37];
const GUIDE_DOTS_Y = 2134;

/** The same number from 0 to 1 for the same seed, so that the wood never changes. @param {number} seed */
function grain(seed) {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

/** Each board is a few planks end to end, no two of one shade. */
const PLANKS = Array.from({ length: LANE.boards }, (_, index) => {
  const board = index + 1;
  const joints = [1, 2, 3].map((joint) => (joint - 0.9 + grain(board * 7 + joint)) * 5200);
  const ends = [APPROACH_Y, ...joints, LANE.pit_y];
  return ends.slice(1).map((toY, plank) => {
    const shade = 0.6 * grain(board) + 0.4 * grain(board * 31 + plank);
    const colour = `hsl(${30 + shade * 7} ${60 + shade * 8}% ${57 + shade * 14}%)`;
    const veinX = boardX(board + (grain(board * 13 + plank) - 0.5) * 0.7);
    return { x: boardX(board), fromY: ends[plank], toY, colour, veinX };
  });
}).flat();

/** @param {Brush} brush */
export function drawBoards(brush) {
  brush.strip(-EDGE_X, EDGE_X, APPROACH_Y, LANE.pit_y, "#a06c38");
  const halfWidth = BOARD_WIDTH / 2 - 0.4;
  for (const { x, fromY, toY, colour, veinX } of PLANKS) {
    if (toY <= brush.camera.nearY) continue;
    brush.strip(x - halfWidth, x + halfWidth, fromY, toY, colour);
    brush.polygon(
      [
        [veinX - 1.5, fromY],
        [veinX + 1.5, fromY],
        [x, toY],
      ],
      "#7a45181f",
    );
  }
  drawInlays(brush);
  drawGloss(brush);
}

/** @param {Brush} brush */
function drawInlays(brush) {
  for (const board of ARROW_BOARDS) {
    const x = boardX(board);
    const y = LANE.arrows_y + (7.5 - Math.abs(board - 20)) * 45;
    brush.polygon(
      [
        [x - 21, y - 450],
        [x, y - 250],
        [x + 21, y - 450],
        [x, y + 650],
      ],
      INLAY,
    );
    brush.spot(x, -350, 10, INLAY);
    brush.spot(x, LANE.stance_y, 11, INLAY);
  }
  for (const board of GUIDE_DOT_BOARDS) brush.spot(boardX(board), GUIDE_DOTS_Y, 8, INLAY);
  for (const [, x, y] of LANE.spots) brush.spot(x, y, 30, "#4a241066");
  brush.strip(-EDGE_X, EDGE_X, -45, 45, "#3a1410");
}

/** The deck's lamp mirrored in the oil, and the dusk of the house toward the bowler. @param {Brush} brush */
function drawGloss(brush) {
  const lamp = ["#2a12084d", "#2a120812", "#fff3d60d", "#fff3d630", "#fff8e685"];
  brush.strip(-EDGE_X, EDGE_X, APPROACH_Y, LANE.pit_y, brush.fade([0, APPROACH_Y], [0, DECK_Y], lamp));
  for (const halfWidth of [60, 130, 210, 300]) brush.strip(-halfWidth, halfWidth, 0, DECK_Y, "#ffffff08");
}

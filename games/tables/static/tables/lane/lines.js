/** Draws lines on the boards: where a ball is aimed, and where one has rolled. */

/** @import { DeliveryJson } from "../../site/api-types" */
/** @import { Path } from "../types" */
/** @import { Brush, Point } from "./brush.js" */

import { boardX, DECK_Y, EDGE_X, LANE } from "./measures.js";

const CHALK = "#0b5fd0";

/** Draw the straight line from the stance through the target. It does not show the hook. @param {Brush} brush @param {DeliveryJson} aim */
export function drawAim(brush, { stance, target }) {
  const [fromX, throughX] = [boardX(stance), boardX(target)];
  const slope = (throughX - fromX) / (LANE.arrows_y - LANE.stance_y);
  /** @param {number} y @returns {Point} */
  const at = (y) => [fromX + slope * (y - LANE.stance_y), y];
  const edgeY = LANE.stance_y + (EDGE_X - Math.sign(slope) * fromX) / Math.abs(slope);
  const onward = [LANE.arrows_y, DECK_Y, LANE.pit_y].map((y) => at(Math.min(y, edgeY)));
  brush.line(onward, `${CHALK}a6`, 1.5, [5, 5]);
  brush.line([at(LANE.stance_y), at(LANE.arrows_y)], "#ffffff8c", 5);
  brush.line([at(LANE.stance_y), at(LANE.arrows_y)], CHALK, 2.5);
  brush.spot(fromX, LANE.stance_y, 30, CHALK);
  // Faint, so that the arrow under it shows.
  brush.spot(throughX, LANE.arrows_y, 62, `${CHALK}4d`);
  brush.spot(throughX, LANE.arrows_y, 16, CHALK);
}

/** Draw the dashed path of an earlier ball. @param {Brush} brush @param {Path} path */
export function drawGhost(brush, path) {
  /** @type {Point[]} */
  const onLane = path.filter(([, , y]) => y < LANE.pit_y).map(([, x, y]) => [x, y]);
  brush.line(onLane, "#3a141059", 3, [3, 5]);
}

/** @param {Brush} brush @param {Path} track */
export function drawTrack(brush, track) {
  const inView = track.filter(([, , y]) => y > brush.camera.nearY && y < LANE.pit_y);
  brush.line(
    inView.map(([, x, y]) => [x, y]),
    "#ffffff73",
    3,
  );
}

import { setup } from "../page.js";

/** The lane's measurements in mm, as the physics has them. */
export const LANE = setup.measures;
export const EDGE_X = LANE.lane_width / 2;
export const BOARD_WIDTH = LANE.lane_width / LANE.boards;
/** The front of the pin deck, where the kickbacks begin. */
export const DECK_Y = LANE.head_pin_y - 250;

/** The middle of a board. Boards count from the right. @param {number} board */
export function boardX(board) {
  return EDGE_X - (board - 0.5) * BOARD_WIDTH;
}

/** @param {number} x */
export function boardAt(x) {
  return (EDGE_X - x) / BOARD_WIDTH + 0.5;
}

/** @param {number} from @param {number} to @param {number} share */
export function between(from, to, share) {
  return from + (to - from) * share;
}

/** How far a value has come from one mark to another, from 0 to 1. @param {number} value @param {number} from @param {number} to */
export function progress(value, from, to) {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** @import { Hand } from "../../site/api-types" */

import { setup } from "../page.js";

/** The lane's measurements in mm, as the physics has them. */
export const LANE = setup.measures;
export const EDGE_X = LANE.lane_width / 2;
export const BOARD_WIDTH = LANE.lane_width / LANE.boards;
/** The front of the pin deck, where the kickbacks begin. */
export const DECK_Y = LANE.head_pin_y - 250;

/** The side of the lane that a bowler counts boards from: 1 for the right, -1 for the left. @param {Hand} hand */
export function sideOf(hand) {
  return hand === "left" ? -1 : 1;
}

/** The middle of a board, as a bowler of that hand numbers it. @param {number} board @param {Hand} hand */
export function boardX(board, hand) {
  return sideOf(hand) * (EDGE_X - (board - 0.5) * BOARD_WIDTH);
}

/** @param {number} x @param {Hand} hand */
export function boardAt(x, hand) {
  return (EDGE_X - sideOf(hand) * x) / BOARD_WIDTH + 0.5;
}

/** @param {number} board */
export function formatBoard(board) {
  return board.toLocaleString(document.documentElement.lang);
}

/** @param {number} from @param {number} to @param {number} share */
export function between(from, to, share) {
  return from + (to - from) * share;
}

/** How far a value has come from one mark to another, from 0 to 1. @param {number} value @param {number} from @param {number} to */
export function progress(value, from, to) {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** A share from 0 to 1, eased so that it starts and ends slowly. @param {number} share */
export function smooth(share) {
  return share * share * (3 - 2 * share);
}

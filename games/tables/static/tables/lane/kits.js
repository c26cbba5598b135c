/** The shapes and colours of each kit's pins and ball. Their sizes come from the server. */

import { LANE } from "./measures.js";

/**
 * @typedef {object} Look
 * @property {number[][]} profile a pin's height above its base and its diameter there, in inches
 * @property {number} balance the height of its centre of mass
 * @property {[from: number, to: number][]} bands the heights between which it is painted red
 * @property {number} foreshortening how much of its length shows when it lies along the lane
 * @property {boolean} drilled whether the ball has finger holes
 */

/** @type {Record<string, Look>} */
// biome-ignore format: tables
const LOOKS = {
  "ten-pin": {
    profile: [
      [0, 2.03], [0.75, 2.83], [2.25, 3.91], [3.375, 4.51], [4.5, 4.766], [5.875, 4.56], [7.25, 3.7],
      [8.375, 2.47], [9.375, 1.9], [10, 1.8], [10.875, 1.87], [11.75, 2.09], [12.625, 2.41], [13.5, 2.55],
      [14.2, 2.26], [14.7, 1.55], [15, 0.5],
    ],
    balance: 5.8, bands: [[9.2, 9.9], [10.5, 11.2]], foreshortening: 0.55, drilled: true,
  },
  candlepin: {
    profile: [[0, 1.75], [2, 2.25], [4.5, 2.7], [7.875, 2.94], [11.25, 2.7], [13.75, 2.25], [15.75, 1.75]],
    balance: 7.875, bands: [[5.6, 6.1], [6.9, 8.85], [9.65, 10.15]], foreshortening: 0.33, drilled: false,
  },
  duckpin: {
    profile: [
      [0, 1.4], [0.6, 2.5], [1.5, 3.6], [2.6, 4.125], [3.6, 3.85], [4.6, 2.85], [5.5, 1.8], [6.4, 1.38],
      [7.3, 1.5], [8.3, 1.85], [8.9, 1.6], [9.25, 1.05], [9.4, 0.3],
    ],
    balance: 3.4, bands: [[5.6, 6.1], [6.5, 7]], foreshortening: 0.6, drilled: false,
  },
};

export const LOOK = LOOKS[LANE.kit];

/** Draws the deck from overhead in a corner of the picture, to show which pin knocked down which. */

/** @import { PinPose, Scene } from "../types" */

import { ballLookOf, disc } from "./bodies.js";
import { DECK_Y, EDGE_X, LANE, progress } from "./measures.js";

const FRONT_Y = DECK_Y - 250;
const MARGIN_PX = 4;

/** @param {import("./brush.js").Brush} brush @param {Scene} scene */
export function drawInset({ context, camera }, { pins, ball, track = [], travel }) {
  const opacity = progress(travel, 0.5, 0.7);
  if (opacity === 0) return;
  const [halfWidth, depth] = [LANE.kickback_x, LANE.pit_y - FRONT_Y];
  const scale = (0.13 * Math.min(camera.width, camera.height)) / halfWidth;
  context.save();
  context.globalAlpha = opacity;
  context.translate(camera.width - MARGIN_PX - halfWidth * scale, MARGIN_PX + LANE.pit_y * scale);
  context.scale(scale, -scale);
  context.beginPath();
  context.rect(-halfWidth, FRONT_Y, 2 * halfWidth, depth);
  context.clip();
  context.fillStyle = "#14141f";
  context.fill();
  context.fillStyle = "#8a5a2e";
  context.fillRect(-EDGE_X, FRONT_Y, 2 * EDGE_X, depth);
  context.setLineDash([]);
  context.lineCap = "round";
  for (const [, x, y] of LANE.spots) disc(context, x, y, 26, "#4a2410");
  const points = track.map(([, x, y]) => [x, y]);
  stroke(context, points, 22, "#ffffff73");
  for (const pin of pins) if (pin.y < LANE.pit_y) drawFromAbove(context, pin);
  if (ball?.sunk === 0) disc(context, ball.x, ball.y, LANE.ball_radius, ballLookOf(ball.seat).resin[1]);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {PinPose} pin */
function drawFromAbove(context, { x, y, tilt, toward }) {
  const reach = (Math.sin(tilt) * LANE.pin_height) / 2 - LANE.pin_radius * Math.sin(tilt);
  /** @param {number} share @returns {[number, number]} */
  const along = (share) => [x + toward[0] * reach * share, y + toward[1] * reach * share];
  const white = Math.abs(Math.sin(tilt)) < 0.5 ? "#ffffff" : "#d9cfc4";
  stroke(context, [along(-1), along(1)], LANE.pin_radius * 1.2, white);
  disc(context, ...along(-0.3), LANE.pin_radius, white);
  disc(context, ...along(0.6), LANE.pin_radius * 0.45, "#d61f35");
}

/** @param {CanvasRenderingContext2D} context @param {number[][]} points @param {number} widthMm @param {string} colour */
function stroke(context, points, widthMm, colour) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.lineWidth = widthMm;
  context.strokeStyle = colour;
  context.stroke();
}

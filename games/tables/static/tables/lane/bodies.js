/** The pins and the ball, with their shadows and reflections. */

/** @import { BallPose, Body, PinPose, Scene } from "../types" */
/** @import { Brush } from "./brush.js" */

import { withStops } from "./brush.js";
import { between, EDGE_X, LANE } from "./measures.js";

/** A regulation pin: height above the base and diameter there, in inches. */
// biome-ignore format: a table
const PROFILE = [
  [0, 2.03], [0.75, 2.83], [2.25, 3.91], [3.375, 4.51], [4.5, 4.766], [5.875, 4.56], [7.25, 3.7],
  [8.375, 2.47], [9.375, 1.9], [10, 1.8], [10.875, 1.87], [11.75, 2.09], [12.625, 2.41], [13.5, 2.55],
  [14.2, 2.26], [14.7, 1.55], [15, 0.5],
];
const PIN_INCHES = 15;
const BALANCE_INCHES = 5.8;
const PIN = outline(PROFILE);
// biome-ignore format: a table
const STRIPES = [outline([[9.2, 2], [9.9, 1.81]]), outline([[10.5, 1.84], [11.2, 1.95]])];
/** How much of a pin's length shows when it lies along the lane. */
const FORESHORTENING = 0.55;
const PIT_DROP_MM = 190;
const BALL_HUES = [212, 345, 152, 275];

/** @param {number[][]} profile */
function outline(profile) {
  const path = new Path2D();
  for (const [height, width] of profile) path.lineTo(width / 2, BALANCE_INCHES - height);
  for (const [height, width] of profile.toReversed()) path.lineTo(-width / 2, BALANCE_INCHES - height);
  path.closePath();
  return path;
}

/** @param {Brush} brush @param {Scene} scene */
export function drawBodies(brush, { pins, ball }) {
  const bodies = [...pins, ...(ball ? [ball] : [])].filter(({ sunk }) => sunk < 1);
  bodies.sort((one, other) => other.y - one.y);
  for (const body of bodies) drawUnder(brush, body);
  for (const body of bodies) {
    brush.context.globalAlpha = 1 - body.sunk;
    if ("seat" in body) drawBall(brush, body);
    else drawPin(brush, body);
  }
  brush.context.globalAlpha = 1;
}

/** @param {Brush} brush @param {PinPose | BallPose} body */
function drawUnder(brush, body) {
  if (body.y >= LANE.pit_y || Math.abs(body.x) > EDGE_X) return;
  const { context, camera } = brush;
  context.save();
  context.transform(1, 0, 0, -1, 0, 2 * camera.project(body.x, body.y)[1]);
  context.globalAlpha = 0.13;
  if ("seat" in body) drawBall(brush, body);
  else drawPin(brush, body);
  context.restore();
  brush.spot(body.x, body.y, "seat" in body ? LANE.ball_radius * 0.8 : LANE.pin_radius, "#2a120847");
}

/** @param {Brush} brush @param {PinPose} pin */
export function drawPin(brush, pin) {
  const { context } = brush;
  const mmPerInch = LANE.pin_height / PIN_INCHES;
  const [lean, rise] = [Math.sin(pin.tilt), Math.cos(pin.tilt)];
  const across = lean * pin.toward[0];
  const up = rise + lean * pin.toward[1] * FORESHORTENING;
  context.save();
  moveTo(brush, pin, between(LANE.pin_radius, BALANCE_INCHES * mmPerInch, Math.abs(rise)), mmPerInch);
  context.rotate(Math.atan2(across, up));
  context.scale(1, Math.min(1, Math.max(FORESHORTENING, Math.hypot(across, up))));
  const shading = ["#b4aeb8", "#ffffff", "#fffdf7", "#e4dfdb", "#938c9c"];
  context.fillStyle = withStops(context.createLinearGradient(-2.4, 0, 2.4, 0), shading);
  context.fill(PIN);
  context.strokeStyle = "#2a1c3066";
  context.lineWidth = 0.14;
  context.setLineDash([]);
  context.stroke(PIN);
  context.fillStyle = "#d61f35";
  for (const stripe of STRIPES) context.fill(stripe);
  context.restore();
}

/** @param {Brush} brush @param {BallPose} ball */
function drawBall(brush, ball) {
  const { context } = brush;
  const hue = BALL_HUES[ball.seat];
  context.save();
  moveTo(brush, ball, LANE.ball_radius, LANE.ball_radius);
  const resin = [`hsl(${hue} 95% 70%)`, `hsl(${hue} 85% 46%)`, `hsl(${hue} 85% 26%)`, `hsl(${hue} 80% 11%)`];
  disc(context, 0, 0, 1, withStops(context.createRadialGradient(-0.35, -0.45, 0, -0.1, -0.15, 1.25), resin));
  // The finger holes go over the top as it rolls: slower than life, or they would strobe.
  const turned = 0.45 + (ball.y - LANE.stance_y) / 520;
  for (const [x, behind] of [
    [0.02, 0.1],
    [0.36, 0.16],
    [0.16, 0.66],
  ]) {
    const [height, facing] = [Math.sin(turned - behind), Math.cos(turned - behind)];
    if (facing > 0.2) disc(context, x, -height * 0.88, 0.11, "#05060ed9", facing);
  }
  disc(context, -0.4, -0.52, 0.15, "#ffffffa6", 0.7);
  context.restore();
}

/**
 * Put the origin at a body's middle, with a unit of so many mm.
 * @param {Brush} brush @param {Body} body @param {number} middleMm @param {number} unitMm
 */
function moveTo({ context, camera }, { x, y, z, sunk }, middleMm, unitMm) {
  context.translate(...camera.project(x, y, z + middleMm - sunk * sunk * PIT_DROP_MM));
  context.scale(camera.scale(y) * unitMm, camera.scale(y) * unitMm);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x @param {number} y @param {number} radius @param {string | CanvasGradient} paint
 */
function disc(context, x, y, radius, paint, squash = 1) {
  context.beginPath();
  context.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  context.fillStyle = paint;
  context.fill();
}

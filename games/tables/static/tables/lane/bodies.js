/** Draws the pins and the ball, with their shadows and reflections. */

/** @import { BallPose, Body, PinPose, Scene } from "../types" */
/** @import { BallLook } from "./ball-looks.js" */
/** @import { Brush } from "./brush.js" */

import { lookOf, paintBall } from "./ball-looks.js";
import { LOOK } from "./kits.js";
import { between, EDGE_X, LANE, progress } from "./measures.js";
import { stamp, withStops } from "./sprites.js";

const PIN = outline(LOOK.profile);
const PIN_INCHES = Math.max(...LOOK.profile.map(([height]) => height));
const BELLY_INCHES = Math.max(...LOOK.profile.map(([, width]) => width));
const BANDS = LOOK.bands.map((band) => outline(band.map((height) => [height, widthAt(height)])));
const WHITE = ["#b4aeb8", "#ffffff", "#fffdf7", "#e4dfdb", "#938c9c"];
/** Fallen pins are darker, so that wood is not taken for a standing pin. */
const IN_SHADE = ["#8c8494", "#e2dad2", "#d9cfc4", "#b9aea8", "#6f6879"];
const PIT_DROP_MM = 190;
const [LIT_PIN, SHADED_PIN] = [WHITE, IN_SHADE].map(pinStamp);
/** @type {Map<BallLook, ReturnType<typeof stamp>>} */
const ballStamps = new Map();
/** @type {string[]} */
let looksBySeat = [];

/** @param {string[]} shades from its left to its right */
function pinStamp(shades) {
  const [halfWidth, margin] = [BELLY_INCHES / 2, 0.3];
  const [left, top] = [-halfWidth - margin, LOOK.balance - PIN_INCHES - margin];
  return stamp([left, top, -2 * left, PIN_INCHES + 2 * margin], (context) => {
    context.fillStyle = withStops(context.createLinearGradient(-halfWidth, 0, halfWidth, 0), shades);
    context.fill(PIN);
    context.strokeStyle = "#2a1c3066";
    context.lineWidth = 0.14;
    context.lineJoin = "round";
    context.stroke(PIN);
    context.fillStyle = "#d61f35";
    for (const band of BANDS) context.fill(band);
  });
}

/** Give each seat's ball its bowler's look. @param {{ball_look: string}[]} seats */
export function dressBalls(seats) {
  looksBySeat = seats.map((seat) => seat.ball_look);
}

/** @param {number} seat */
export function ballLookOf(seat) {
  return lookOf(looksBySeat[seat], seat);
}

/** @param {BallLook} look */
function ballStamp(look) {
  const kept = ballStamps.get(look) ?? stamp([-1.1, -1.1, 2.2, 2.2], (context) => paintBall(context, look));
  ballStamps.set(look, kept);
  return kept;
}

/** @param {number[][]} profile */
function outline(profile) {
  const path = new Path2D();
  for (const [height, width] of profile) path.lineTo(width / 2, LOOK.balance - height);
  for (const [height, width] of profile.toReversed()) path.lineTo(-width / 2, LOOK.balance - height);
  path.closePath();
  return path;
}

/** @param {number} height */
function widthAt(height) {
  const next = LOOK.profile.findIndex(([above]) => above > height);
  const [[low, lowWidth], [high, highWidth]] = LOOK.profile.slice(next - 1, next + 1);
  return between(lowWidth, highWidth, progress(height, low, high));
}

/** @param {Brush} brush @param {Scene} scene */
export function drawBodies(brush, { pins, ball }) {
  const bodies = [...pins, ...(ball ? [ball] : [])].filter(({ sunk }) => sunk < 1);
  bodies.sort((one, other) => other.y - one.y);
  for (const body of bodies) drawShadowAndReflection(brush, body);
  for (const body of bodies) {
    brush.context.globalAlpha = 1 - body.sunk;
    if ("seat" in body) drawBall(brush, body);
    else drawPin(brush, body);
  }
  brush.context.globalAlpha = 1;
}

/** @param {Brush} brush @param {PinPose | BallPose} body */
function drawShadowAndReflection(brush, body) {
  if (body.y >= LANE.pit_y || Math.abs(body.x) > EDGE_X) return;
  const { context, camera } = brush;
  context.save();
  context.transform(1, 0, 0, -1, 0, 2 * camera.project(body.x, body.y)[1]);
  context.globalAlpha = 0.13;
  // Too faint for rough edges to show.
  context.imageSmoothingEnabled = false;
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
  const up = rise + lean * pin.toward[1] * LOOK.foreshortening;
  context.save();
  moveTo(brush, pin, between(LANE.pin_radius, LOOK.balance * mmPerInch, Math.abs(rise)), mmPerInch);
  context.rotate(Math.atan2(across, up));
  context.scale(1, Math.min(1, Math.max(LOOK.foreshortening, Math.hypot(across, up))));
  (Math.abs(rise) < 0.2 ? SHADED_PIN : LIT_PIN)(context);
  context.restore();
}

/** @param {Brush} brush @param {BallPose} ball */
function drawBall(brush, ball) {
  const { context } = brush;
  context.save();
  moveTo(brush, ball, LANE.ball_radius, LANE.ball_radius);
  ballStamp(ballLookOf(ball.seat))(context);
  // Its markings go over the top as it rolls: slower than life, or they would strobe.
  const turned = 0.45 + (ball.y - LANE.stance_y) / 520;
  if (LOOK.drilled) drawHoles(context, turned);
  else drawMarbling(context, turned);
  disc(context, -0.4, -0.52, 0.15, "#ffffffa6", 0.7);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {number} turned */
function drawMarbling(context, turned) {
  context.strokeStyle = "#ffffff24";
  context.lineWidth = 0.2;
  context.setLineDash([]);
  for (const vein of [0, 1.1, 2.2]) {
    const height = Math.cos((turned + vein) % Math.PI);
    context.beginPath();
    context.ellipse(0, 0, 0.9, 0.9 * Math.abs(height), vein / 3 - 0.4, 0, Math.PI, height < 0);
    context.stroke();
  }
}

/** @param {CanvasRenderingContext2D} context @param {number} turned */
function drawHoles(context, turned) {
  for (const [x, behind] of [
    [0.02, 0.1],
    [0.36, 0.16],
    [0.16, 0.66],
  ]) {
    const [height, facing] = [Math.sin(turned - behind), Math.cos(turned - behind)];
    if (facing > 0.2) disc(context, x, -height * 0.88, 0.11, "#05060ed9", facing);
  }
}

/**
 * Put the origin at a body's middle, and make one unit `unitMm` long.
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
export function disc(context, x, y, radius, paint, squash = 1) {
  context.beginPath();
  context.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  context.fillStyle = paint;
  context.fill();
}

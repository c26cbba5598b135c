/** Works out where everything is at a moment of a recording. The physics is flat, so hops are added here. */

/** @import { DeliveryJson, Hand, PinMotion, Recording } from "../../site/api-types" */
/** @import { Body, BowledBall, Path, PinPose, Rack, Scene } from "../types" */

import { between, boardX, DECK_Y, EDGE_X, LANE, progress } from "./measures.js";

/** The ball is carried from the stance to the foul line before its recording begins. */
export const RUN_UP_MS = 450;
/** The camera has reached the deck when the ball is this far down the lane. */
export const CAMERA_ARRIVES_Y = DECK_Y - 300;
const GUTTER_DEPTH_MM = 48;
const TOPPLE_MS = 320;
const TUMBLE_MS = 620;
const TUMBLE_FROM_M_S = 3.2;
/** A pin on its side turns once in this much of a slide. */
const SLIDE_A_TURN_MM = 1100;
const ROCK_MS = 700;
const SINK_MS = 260;
const FLAT = Math.PI / 2;

/**
 * @param {Rack} rack
 * @param {number} seat whose lane it is
 * @param {{aim: DeliveryJson, isUp: boolean} | null} bowler
 * @param {Hand} hand that seat's
 * @returns {Scene}
 */
export function sceneAtRest(rack, seat, bowler, hand) {
  const pins = rack.map(atRest);
  if (!bowler) return { pins, seat, hand, travel: 0 };
  const { aim, isUp } = bowler;
  const ball = { x: boardX(aim.stance, hand), y: LANE.stance_y, z: 0, sunk: 0, seat };
  return { pins, seat, hand, aim, ball: isUp ? ball : undefined, travel: 0 };
}

/** @param {BowledBall} roll @param {number} ms from the release @returns {Scene} */
export function sceneAt({ recording, rack_before, delivery, meant, seat, hand }, ms) {
  /** @type {Path} */
  const path = [[-RUN_UP_MS, boardX(delivery.stance, hand), LANE.stance_y], ...recording.ball];
  const ball = { ...bodyAt(path, ms), seat };
  const pins = rack_before.map((row) => {
    const motion = recording.pins.find((moved) => moved.pin === row[0]);
    return motion ? pinAt(motion, ms) : atRest(row);
  });
  const track = recording.ball.filter(([at]) => at < ms);
  track.push([ms, ball.x, ball.y]);
  // The camera lets the ball get away, and arrives just before it does.
  const travel = progress(ball.y, LANE.stance_y, CAMERA_ARRIVES_Y) ** 1.15;
  const scene = { ball, pins, seat, hand, track, travel };
  return meant && ms >= 0 ? { ...scene, throw: { meant, thrown: delivery, path: track } } : scene;
}

/** When the count can be shown: once the last pin has fallen, or the ball has gone by. @param {Recording} recording */
export function settledMs({ ball, pins, hit_ms, duration_ms }) {
  const lastFallMs = Math.max(hit_ms ?? pitMs(ball), ...pins.map(({ fell_ms }) => fell_ms ?? 0));
  return Math.min(lastFallMs + TOPPLE_MS, duration_ms);
}

/** @param {number} x @param {number} y @returns {PinPose} */
export function upright(x, y) {
  return { x, y, z: 0, sunk: 0, tilt: 0, toward: [0, 1] };
}

/** @param {Rack[number]} row @returns {PinPose} */
function atRest([, x, y, ...axis]) {
  return axis.length === 0 ? upright(x, y) : { ...upright(x, y), tilt: FLAT, toward: unit(axis) };
}

/** @param {number[]} direction @param {number} turned radians @returns {[number, number]} */
function unit([dx, dy], turned = 0) {
  const angle = Math.atan2(dy, dx) + turned;
  return [Math.cos(angle), Math.sin(angle)];
}

/** @param {PinMotion} motion @param {number} ms @returns {PinPose} */
function pinAt({ pin, path, fell_ms, toward, axis }, ms) {
  const body = bodyAt(path, ms);
  const direction = axis ? placeAt(axis, ms) : toward;
  if (fell_ms === null || direction === null)
    return { ...upright(body.x, body.y), ...rocking(ms - path[0][0]) };
  const wasLying = fell_ms === 0;
  if (wasLying) return { ...body, tilt: FLAT, toward: unit(direction) };
  const [fromX, fromY] = placeAt(path, fell_ms);
  const [toX, toY] = placeAt(path, fell_ms + 50);
  const speedMS = Math.hypot(toX - fromX, toY - fromY) / 50;
  const tumbles = speedMS > TUMBLE_FROM_M_S;
  const fall = progress(ms, fell_ms, fell_ms + (tumbles ? TUMBLE_MS : TOPPLE_MS));
  const hopMm = 4 * fall * (1 - fall) * Math.min(speedMS * 38, 220);
  // A pin that is only pushed goes over slowly at first, as its weight takes it.
  const tilt = tumbles ? (FLAT + 2 * Math.PI) * fall : FLAT * fall ** 1.7;
  // Wood's direction is in the recording. Other pins spin as they slide, odd and even opposite ways.
  const slidMm = axis || ms < fell_ms ? 0 : Math.hypot(body.x - fromX, body.y - fromY);
  const spin = (-1) ** pin * 2 * Math.PI * (slidMm / SLIDE_A_TURN_MM);
  return { ...body, z: body.z + hopMm, tilt, toward: unit(direction, spin) };
}

/** A pin that is nudged rocks, and settles. @param {number} sinceMs @returns {Pick<PinPose, "tilt" | "toward">} */
function rocking(sinceMs) {
  const share = progress(sinceMs, 0, ROCK_MS);
  return { tilt: 0.2 * (1 - share) * Math.sin(share * 5 * Math.PI), toward: [1, 0] };
}

/** @param {Path} path @param {number} ms @returns {Body} */
function bodyAt(path, ms) {
  const [x, y] = placeAt(path, ms);
  const sunk = y < LANE.pit_y ? 0 : progress(ms, pitMs(path), pitMs(path) + SINK_MS);
  const inGutter = progress(Math.abs(x), EDGE_X, EDGE_X + LANE.gutter_width / 3);
  return { x, y, z: -GUTTER_DEPTH_MM * inGutter, sunk };
}

/** When a body reaches the pit, or else stops. @param {Path} path */
function pitMs(path) {
  return (path.find(([, , y]) => y >= LANE.pit_y) ?? path[path.length - 1])[0];
}

/** @param {Path} path @param {number} ms */
function placeAt(path, ms) {
  const next = path.findIndex(([at]) => at > ms);
  if (next <= 0) return path[next === 0 ? 0 : path.length - 1].slice(1);
  const [[fromMs, fromX, fromY], [toMs, toX, toY]] = path.slice(next - 1, next + 1);
  const share = progress(ms, fromMs, toMs);
  return [between(fromX, toX, share), between(fromY, toY, share)];
}

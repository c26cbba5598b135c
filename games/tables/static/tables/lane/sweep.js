/** Animates the pinsetter, which lifts the pins that stay and rakes the rest into the pit. */

/** @import { BowledBall, PinPose, Scene } from "../types" */

import { between, DECK_Y, LANE, progress } from "./measures.js";

export const SWEEP_MS = 800;
const RAISED_MM = 700;
/** A pin that leans less than this, in radians, still stands. */
const ROCKING = 0.25;
const BAR_HEIGHT_MM = 130;

/**
 * The scene part of the way through the sweep, which ends with the camera back on the approach.
 * @param {Scene} scene @param {BowledBall["sweep"]} sweep @param {number} share from 0 to 1
 * @returns {Scene}
 */
export function swept(scene, sweep, share) {
  if (share === 0) return scene;
  const travel = scene.travel * (1 - progress(share, 0.62, 1));
  if (!sweep) return { ...scene, travel };
  const down = progress(share, 0, 0.2) - progress(share, 0.7, 0.95);
  const bar = { y: between(DECK_Y, LANE.pit_y, progress(share, 0.2, 0.65)), z: RAISED_MM * (1 - down) };
  /** @param {PinPose} pin */
  const handled = (pin) => {
    if (sweep === "fallen" && Math.abs(pin.tilt) < ROCKING) return { ...pin, z: (RAISED_MM / 2) * down };
    const y = Math.max(pin.y, bar.y + LANE.pin_radius);
    return { ...pin, y, sunk: Math.max(pin.sunk, progress(share, 0.58, 0.7)) };
  };
  return { ...scene, travel, bar, pins: scene.pins.map(handled) };
}

/** @param {import("./brush.js").Brush} brush @param {{y: number, z: number}} bar */
export function drawBar(brush, { y, z }) {
  const [x, middle] = [LANE.kickback_x, z + BAR_HEIGHT_MM / 2];
  /** @type {import("./brush.js").Point[]} */
  const ends = [
    [-x, y, middle],
    [x, y, middle],
  ];
  const heightPx = BAR_HEIGHT_MM * brush.camera.scale(y);
  brush.line(ends, "#241a4a", heightPx);
  brush.line(ends, "#ffc857", heightPx / 8);
}

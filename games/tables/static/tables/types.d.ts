// The types that no API schema gives. Lengths are in mm: x from the lane's centre to the right, y from the foul line.

import type { DeliveryJson, Hand, RollState, TableState } from "../site/api-types";

/** A ball in a game or in practice. A practice ball has no number. */
export type BowledBall = Omit<RollState, "number">;
/** Rows of `[pin, x, y]` for a standing pin, and `[pin, x, y, dx, dy]` for wood. */
export type Rack = number[][];
/** Keyframes of `[ms, x, y]`. */
export type Path = number[][];

// What the template gives the page.

export type ControlName = keyof DeliveryJson;
export type Control = { name: ControlName; least: number; most: number; notch: number };

export type Measures = {
  kit: string;
  lane_width: number;
  boards: number;
  gutter_width: number;
  stance_y: number;
  arrows_y: number;
  head_pin_y: number;
  pit_y: number;
  kickback_x: number;
  ball_radius: number;
  pin_radius: number;
  pin_height: number;
  spots: Rack;
};

export type Setup = {
  table: TableState;
  player: number | null;
  controls: Control[];
  starting_line: DeliveryJson;
  /** The line at each pin, by its number. */
  spare_lines: Record<Hand, Record<string, DeliveryJson>>;
  measures: Measures;
  /** A ball wears this `share` of the oil under it, and less out to `reach` boards either side. */
  oil: { outline: [board: number, y: number][]; share: number; reach: number; tracks: Path[][] } | null;
  boxes: number[];
  api: string;
  socket: string;
};

// What the lane draws.

/** `z` is the height off the boards, and `sunk` runs from 0 to 1 as the body drops into the pit. */
export type Body = { x: number; y: number; z: number; sunk: number };
/** `tilt` is radians from upright, in the direction of the unit vector `toward`. */
export type PinPose = Body & { tilt: number; toward: [number, number] };
export type BallPose = Body & { seat: number };

/** A ball by hand: the line that was meant, the delivery that came of it, and its path so far. */
export type Throw = { meant: DeliveryJson; thrown: DeliveryJson; path: Path };

export type Scene = {
  pins: PinPose[];
  /** Whose lane this is. */
  seat: number;
  hand: Hand;
  ball?: BallPose;
  aim?: DeliveryJson;
  track?: Path;
  /** Where the bowler's last ball went. */
  ghost?: Path;
  throw?: Throw;
  /** The pinsetter's sweep bar. */
  bar?: { y: number; z: number };
  /** How far the camera has followed the ball: 0 on the approach, 1 at the deck. */
  travel: number;
};

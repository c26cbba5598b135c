// What the server sends. Lengths are in mm: x from the lane's centre to the right, y from the foul line.

export type ControlName = "stance" | "target" | "speed" | "hook";
export type Delivery = Record<ControlName, number>;
export type Control = { name: ControlName; least: number; most: number; notch: number };
export type Pin = [pin: number, x: number, y: number];
/** A fallen candlepin: its centre, and the direction of its length as a unit vector times 1000. */
export type Wood = [pin: number, x: number, y: number, dx: number, dy: number];
export type Rack = (Pin | Wood)[];
export type Path = [ms: number, x: number, y: number][];
export type Card = import("../site/card.js").Card;

export type PinMotion = {
  pin: number;
  path: Path;
  fell_ms: number | null;
  toward: [number, number] | null;
  /** A fallen candlepin's direction, over time. */
  axis?: Path;
};

export type Recording = {
  duration_ms: number;
  hit_ms: number | null;
  gutter_ms: number | null;
  ball: Path;
  pins: PinMotion[];
  knocks: [ms: number, kind: number, speed: number][];
};

export type Roll = {
  number: number;
  seat: number;
  frame: number;
  ball: number;
  delivery: Delivery;
  rack_before: Rack;
  rack_after: Rack;
  standing: number[];
  recording: Recording;
  card: Card;
  arrival: { board: number; angle_deg: number } | null;
  remark: string;
  feat: Feat | null;
  sweep: "all" | "fallen" | null;
};

export type Feat = "strike" | "turkey" | "conversion" | "perfect";

export type Seat = Card & {
  name: string | null;
  player: number | null;
  bot: number | null;
  place: number | null;
  last: Delivery | null;
  barred: Delivery | null;
};

export type Table = {
  id: string;
  status: "waiting" | "playing" | "finished" | "cancelled" | "void";
  version: number;
  ruleset: string;
  lane: string;
  private: boolean;
  rated: boolean;
  clock: number;
  next_roll: number;
  turn: number | null;
  frame: number | null;
  ball: number | null;
  rack: Rack;
  due_at: string | null;
  now: string;
  ending: { cause: "bowled" | "resigned" | "timed_out"; seat: number | null } | null;
  result: { verdict: string; early_end: string } | null;
  seats: Seat[];
};

export type Push = { version: number; table?: Table; roll?: Roll };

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
  spots: Pin[];
};

export type Setup = {
  table: Table;
  player: number | null;
  controls: Control[];
  starting_line: Delivery;
  measures: Measures;
  oil: { outline: [board: number, y: number][]; tracks: Path[][] } | null;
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

export type Scene = {
  pins: PinPose[];
  /** Whose lane this is. */
  seat: number;
  ball?: BallPose;
  aim?: Delivery;
  track?: Path;
  /** Where the bowler's last ball went. */
  ghost?: Path;
  /** The pinsetter's sweep bar. */
  bar?: { y: number; z: number };
  /** How far the camera has followed the ball: 0 on the approach, 1 at the deck. */
  travel: number;
};

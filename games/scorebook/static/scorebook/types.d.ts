import type { FrameChange } from "../site/api-types";

/** The mark that an entry makes, and the state that follows, or null if it ends the frame. */
export type Step = [string, number | null];

export type State = { clear: string; steps: Record<string, Step>; leaves: Record<string, Step>; narrowed: boolean };

export type Keypad = {
  penalty: string | null;
  states: State[];
  starts: number[];
  spots: { row: number; column: number; worth: number }[];
};

/** What a ball faces: its state, and the pins that may be standing. */
export type Deck = { state: State; pins: number[] };

/** Which ball of the game. Seats count from 0, frames and balls from 1. */
export type BallAt = { seat: number; frame: number; ball: number };

export type Change = Omit<FrameChange, "request_id">;

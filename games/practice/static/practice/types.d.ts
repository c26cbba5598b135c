import type { Delivery, Roll, Setup } from "../tables/types";

export type PracticeSetup = Setup & {
  drill: { kit: string; lane: string; pins: number[] } | { table: string; number: number };
  /** Whose lane this is. */
  seat: number;
  /** What the controls are set to on arriving from a lesson. */
  line: Delivery | null;
  /** The day whose leave this is. */
  day: string | null;
};
export type Day = { today: string; streak: { words: string } | null };
export type PracticeRoll = Roll & Day & { try_next: Delivery | null };
export type StrikeMap = { stances: number[]; targets: number[]; marks: string[][] };
export type Lesson = { advice: string; map: StrikeMap | null; line: Roll | null };

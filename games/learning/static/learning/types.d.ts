import type { Roll, Setup } from "../tables/types";

export type ReplaySetup = Setup & { rolls: Roll[] };
export type PracticeSetup = Setup & { drill: { kit: string; lane: string; pins: number[] } };
export type StrikeMap = { stances: number[]; targets: number[]; marks: string[][] };
export type Lesson = { advice: string; map: StrikeMap | null; line: Roll | null };

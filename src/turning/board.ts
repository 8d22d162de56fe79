import type { Grid, Size } from "../pipes/grid.ts";

/** One mask per square. Zero is a blank in Tap and a hole in Net. */
export type Tiles = Readonly<Uint8Array>;

export interface TapBoard {
  readonly mode: "tap";
  readonly grid: Grid;
  readonly tiles: Tiles;
  /** The column that the water enters from above. */
  readonly tap: number;
  /** The column that it must leave below. */
  readonly drain: number;
}

export interface NetBoard {
  readonly mode: "net";
  readonly grid: Grid;
  readonly tiles: Tiles;
  /** Plain text to show with the puzzle. */
  readonly comment?: string;
}

export type Puzzle = TapBoard | NetBoard;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** Net has one grade more. It needs no rule that a hard board does not, but needs the hardest again and again. */
export const NET_DIFFICULTIES = [...DIFFICULTIES, "expert"] as const;

export type NetDifficulty = (typeof NET_DIFFICULTIES)[number];

export function difficultiesOf(mode: string): readonly NetDifficulty[] {
  return mode === "net" ? NET_DIFFICULTIES : DIFFICULTIES;
}

/** The nearest grade in a mode that has no expert. */
export function atMostHard(difficulty: NetDifficulty): Difficulty {
  return difficulty === "expert" ? "hard" : difficulty;
}

/** The shapes that a generated Net can be cut to. */
export const OUTLINES = ["hexagon", "ring", "heart"] as const;

export type Outline = (typeof OUTLINES)[number];

export const NET_SIZE: Size = { width: 7, height: 7 };

export const TAP_SIZE: Size = { width: 20, height: 10 };

/** The middle of the dial from corridors to branches, where a tree grows from anywhere on its outline alike. */
export const USUAL_BRANCHING = 0.5;

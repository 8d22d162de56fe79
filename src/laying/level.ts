import type { Grid, Square } from "../pipes/grid.ts";
import type { Terms } from "./duel/terms.ts";
import type { Sharing } from "./pair.ts";
import type { Piece } from "./piece.ts";
import { ADDED_NUMBERS, type Tuning } from "./tuning.ts";

/** A laying board before play. Rush and Campaign differ only in what their levels hold. */
export interface Level {
  readonly mode: "rush" | "campaign" | "duel";
  readonly name?: string;
  /** One line of advice, shown as the level opens. */
  readonly note?: string;
  /** Tunnels are the gaps in a wall round a grid that wraps. */
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  /** How many pipes must fill to clear the level. */
  readonly target: number;
  /** Ticks before the water starts. Without a fuse it waits to be released. */
  readonly fuse?: number;
  /** Ticks to fill one pipe. */
  readonly pace: number;
  /** The scores that earn a second and a third star. Clearing the level earns the first. */
  readonly stars?: readonly [number, number];
  /** Expert has two queues. */
  readonly queues?: 1 | 2;
  /** A bonus round: pieces drop down their column, and it cannot be lost. */
  readonly drop?: true;
  /** One board for two. */
  readonly players?: Sharing;
  /** Only a duel has them. */
  readonly duel?: Terms;
  readonly tuning: Tuning;
}

/** All that a level has in common with any other board that pipe is laid on. */
export type LayingBoard = Pick<Level, "grid" | "pieces">;

export function sourceOf({ pieces }: Pick<Level, "pieces">): Square {
  return pieces.findIndex((piece) => piece.kind === "source");
}

export function hasDrain(level: Level): boolean {
  return level.pieces.some((piece) => piece.kind === "drain");
}

/** The first star takes no score, and there is none after the third. */
export function scoreForNextStar(level: Level, stars: number): number | undefined {
  return stars > 0 ? level.stars?.[stars - 1] : undefined;
}

/** The stars that a score earns on a level it cleared. */
export function starsFor(level: Level, score: number): number {
  return 1 + (level.stars ?? []).filter((needed) => score >= needed).length;
}

/** Whether a level plays by the rules of the first release alone. */
export function isClassic({ queues, drop, tuning }: Level): boolean {
  return queues !== 2 && !drop && ADDED_NUMBERS.every((field) => tuning[field] === undefined);
}

export function isContest({ mode, players }: Level): boolean {
  return mode === "duel" || players === "against";
}

/** A level as two play it against each other: neither may release the water, and no length of pipe clears it. */
export function contested(level: Level): Level {
  return { ...level, fuse: level.fuse ?? 0, target: 2 * level.pieces.length };
}

/** The level with so many queues, or as it is if no number is given. */
export function withQueues(level: Level, queues?: 1 | 2): Level {
  if (queues === undefined) return level;
  const { queues: _, ...single } = level;
  return queues === 2 ? { ...single, queues } : single;
}

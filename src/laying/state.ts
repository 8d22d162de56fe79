import type { Square } from "../pipes/grid.ts";
import type { Outcome } from "../pipes/outcome.ts";
import type { Passage, Plumbing, Stop } from "./flow.ts";
import type { Hand } from "./hand.ts";
import type { Level } from "./level.ts";
import type { Award, Tally } from "./score.ts";

/** The front of the water: the passage it is filling, and how far it has got. */
interface Head extends Passage {
  /** Both in ticks at the normal pace. */
  readonly progress: number;
  readonly span: number;
  /** Whether any of it has filled at the normal pace. */
  readonly slowed: boolean;
}

/** What the scoring remembers of a square. */
export interface SquareHistory {
  /** The queue that its pipe came from, if it was laid in play, and whether the piece before came from the other. */
  readonly queue?: number;
  readonly alternated?: boolean;
  /** Whether the line has ever run through it, and whether its pipe was laid ahead and joined by a link-up. */
  readonly joined?: boolean;
  readonly linked?: boolean;
  /** In a duel, how many pieces have been laid while its pipe lay loose. */
  readonly age?: number;
  /** How many times running it has been laid over, and the tick on which the wait for the last time ended. */
  readonly repeats?: { readonly count: number; readonly readyAt: number };
}

/** One level being played. */
export interface LayingGame extends Plumbing, Hand {
  readonly level: Level;
  readonly tick: number;
  readonly phase: "waiting" | "flowing" | "over";
  readonly marks: readonly SquareHistory[];
  /** How many pieces have been laid. */
  readonly laid: number;
  readonly fast: boolean;
  readonly head: Head;
  /** Every full passage in order, the source first. */
  readonly filled: readonly Passage[];
  /** In a duel: how many of those have drained again, and how many laid pieces have cleared away with them. */
  readonly ebbed?: { readonly passages: number; readonly pieces: number };
  /** How many more pipes the last pump will speed up. */
  readonly pumped: number;
  /** How many crosses are full both ways. */
  readonly crossed: number;
  readonly cleared: boolean;
  /** Where and why the water stopped, once it has. */
  readonly stop?: Stop;
  /** What will be paid if the level is cleared. */
  readonly promised: readonly Award[];
  readonly tally: Tally;
}

export type LayingCommand =
  /** In a bonus round any square stands for its column. The queue is the first unless it says otherwise. */
  | { readonly type: "lay"; readonly square: Square; readonly queue?: number }
  | { readonly type: "release" }
  /** Toggles the fast pace. */
  | { readonly type: "fast" };

/** Why a piece cannot be laid on a square. */
export type Refusal = "over" | "outside" | "wet" | "permanent" | "busy" | "stacked";

export type LayingEvent =
  | { readonly type: "laid"; readonly square: Square; readonly replaced: boolean; readonly awards: readonly Award[] }
  /** The piece on `square` has joined the pipes `ahead` to the line, in that order. */
  | {
      readonly type: "linked";
      readonly square: Square;
      readonly ahead: readonly Square[];
      readonly awards: readonly Award[];
    }
  | { readonly type: "refused"; readonly square: Square; readonly why: Refusal }
  | {
      readonly type: "released" | "filled" | "crossed" | "flooded";
      readonly square: Square;
      readonly awards: readonly Award[];
    }
  | { readonly type: "paced"; readonly fast: boolean }
  | { readonly type: "cleared"; readonly awards: readonly Award[] }
  | { readonly type: "leaked" | "drained"; readonly stop: Stop; readonly awards: readonly Award[] };

export type LayingOutcome = Outcome<LayingGame, LayingEvent>;

/** How many pipes are full. The source is not one. */
export function distanceOf(game: Pick<LayingGame, "filled">): number {
  return Math.max(0, game.filled.length - 1);
}

/** The passages that have filled and not drained again. */
export function stillFull({ filled, ebbed }: Pick<LayingGame, "filled" | "ebbed">): readonly Passage[] {
  return ebbed ? filled.slice(ebbed.passages) : filled;
}

/** Ticks until the water starts by itself: none once it runs, and undefined while it waits without a fuse. */
export function fuseLeft({ phase, level, tick }: Pick<LayingGame, "phase" | "level" | "tick">): number | undefined {
  if (phase !== "waiting") return 0;
  return level.fuse === undefined ? undefined : level.fuse - tick;
}

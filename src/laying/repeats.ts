// Laying over one square again and again is a way to leaf through the deal without thinking, so it costs time.
import { NOWHERE, type Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";
import type { LayingGame } from "./state.ts";

type Repeating = Pick<LayingGame, "level" | "pieces" | "marks" | "phase" | "tick" | "readyAt">;

/** A square that is left alone for this long starts afresh, so second thoughts never add up. */
const COOLING = ticksOf(2);

/** How many times running a square has been laid over. With no fuse burning, time is no cost and none is counted. */
export function repeatsOn({ level, phase, marks, tick }: Repeating, square: Square): number {
  if (phase === "waiting" && level.fuse === undefined) return 0;
  const { repeats } = marks[square];
  return repeats && tick < repeats.readyAt + COOLING ? repeats.count : 0;
}

/** The ticks that the player would have to wait after laying on a square now. */
export function waitAfter(game: Repeating, square: Square): number {
  return game.pieces[square].kind === "pipe" ? waitFor(game, repeatsOn(game, square)) : 0;
}

function waitFor({ level: { tuning } }: Repeating, earlier: number): number {
  return tuning.replaceDelay + earlier * (tuning.repeatDelay ?? 0);
}

/** A wait that repeats have made longer than that of a plain correction. Both times are in ticks. */
export interface Jam {
  readonly square: Square;
  readonly left: number;
  readonly span: number;
}

export function jamOf(game: Repeating): Jam | undefined {
  const { marks, readyAt, tick } = game;
  const square = tick < readyAt ? marks.findIndex(({ repeats }) => repeats?.readyAt === readyAt) : NOWHERE;
  const count = marks[square]?.repeats?.count ?? 0;
  return count > 1 ? { square, left: readyAt - tick, span: waitFor(game, count - 1) } : undefined;
}

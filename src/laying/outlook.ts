import { type Trace, trace } from "./flow.ts";
import { distanceOf, fuseLeft, type LayingGame } from "./state.ts";
import { speedOf, timing } from "./water.ts";

/** What will happen if the player lays nothing more. */
export interface Outlook extends Trace {
  /** How long the line will be in the end. */
  readonly length: number;
  /** Ticks until the water comes into each pipe of the path. */
  readonly arrivals: readonly number[];
  /** Ticks until the water gets there: infinite while it waits without a fuse. */
  readonly ticksLeft: number;
}

export function outlookOf(game: LayingGame): Outlook {
  if (game.stop) return { path: [], stop: game.stop, length: distanceOf(game), arrivals: [], ticksLeft: 0 };
  const { path, stop } = trace(game, game.head);
  const ticksFor = (span: number) => Math.ceil(span / speedOf(game));
  let ticksLeft = (fuseLeft(game) ?? Number.POSITIVE_INFINITY) + ticksFor(game.head.span - game.head.progress);
  let { pumped } = game;
  const arrivals: number[] = [];
  for (const { square } of path) {
    arrivals.push(ticksLeft);
    const next = timing(game.level, game.pieces[square], pumped);
    ticksLeft += ticksFor(next.span);
    pumped = next.pumped;
  }
  return { path, stop, length: game.filled.length + path.length, arrivals, ticksLeft };
}

import type { End } from "../laying/flow.ts";
import { fuseLeft, type LayingGame } from "../laying/state.ts";
import { outlookOf } from "../laying/water.ts";

/** The water coming to a square. */
interface Arrival {
  readonly square: number;
  /** The side of that square by which it comes in. */
  readonly entry: number;
  /** Ticks from now, at the present pace. Infinity while it waits without a fuse. */
  readonly arrives: number;
}

/** Where the water is, and where it will go if nothing more is laid. */
export interface Water {
  /** The square that it is filling, which at first is the source, and the side that it will leave by. */
  readonly square: number;
  readonly exit: number;
  /** How full that square is, from 0 to 1. */
  readonly fill: number;
  /** Ticks until it starts by itself: 0 once it runs, and Infinity without a fuse. */
  readonly starts: number;
  readonly fast: boolean;
  /** The pipes that it will fill next, in order. */
  readonly path: readonly (Arrival & { readonly exit: number })[];
  /** Where it will stop, and why. Past an edge or a wall, the square is -1. */
  readonly end: Arrival & { readonly why: End };
}

/** @internal */
export function waterOf(game: LayingGame): Water {
  const { head, fast } = game;
  const { path, stop, arrivals, ticksLeft } = outlookOf(game);
  return {
    square: head.square,
    exit: head.exit,
    fill: head.progress / head.span,
    starts: fuseLeft(game) ?? Number.POSITIVE_INFINITY,
    fast,
    path: path.map(({ square, entry, exit }, index) => ({ square, entry, exit, arrives: arrivals[index] })),
    end: { square: stop.square, entry: stop.entry, why: stop.end, arrives: ticksLeft },
  };
}

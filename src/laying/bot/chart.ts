import { area, NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, HORIZONTAL, type Mask, opposite, SIDES, VERTICAL } from "../../pipes/side.ts";
import { step } from "../flow.ts";
import { refusalAt } from "../game.ts";
import { PIPES } from "../piece.ts";
import type { LayingGame } from "../state.ts";
import type { Futures } from "./futures.ts";

/** What a player can see. The dealer is left out so that planning cannot peek at it. */
export type View = Omit<LayingGame, "dealer">;

/** In `Chart.onward`: the water would end in a drain. */
export const DRAINS = 16;

/** The rules' answers about one position, asked once, because a search wants each of them thousands of times. */
export interface Chart {
  /** By port: the square that the water would meet, or NOWHERE. */
  readonly ahead: Int32Array;
  /** By port: the side by which the piece now on that square would let it out, DRAINS, or 0 for a leak. */
  readonly onward: Uint8Array;
  /** By square: whether a piece may be laid there, and the mask of what is there now. */
  readonly open: Uint8Array;
  readonly held: Uint8Array;
  /** By square: the steps to a drain, round what is blocked or wet. */
  readonly toDrain: Uint16Array;
  /** By shape: the places in the queue that would serve for it, a bit for each. */
  readonly queued: Uint8Array;
  /** By side of entry: the sides to which the pieces that this level deals can lead. */
  readonly turns: Uint8Array;
  readonly dealsCrosses: boolean;
}

/** A port is one side of one square, as a way out. */
export function portOf(square: Square, exit: number): number {
  return square * 9 + exit;
}

/** Whether a piece will do where a route needs a shape. A cross will do for a straight. */
export function serves(piece: Mask, shape: Mask): boolean {
  return piece === shape || (piece === CROSS && (shape === HORIZONTAL || shape === VERTICAL));
}

export function chartOf(view: View, { wait }: Futures): Chart {
  const squares = area(view.grid);
  const ahead = new Int32Array(portOf(squares, 0));
  const onward = new Uint8Array(ahead.length);
  const open = new Uint8Array(squares);
  const held = new Uint8Array(squares);
  for (let square = 0; square < squares; square++) {
    open[square] = Number((refusalAt(view, square) ?? "busy") === "busy");
    held[square] = view.pieces[square].mask;
    for (const exit of SIDES) {
      const next = step(view, { square, exit });
      ahead[portOf(square, exit)] = next.square;
      onward[portOf(square, exit)] = next.end ? (next.end === "drain" ? DRAINS : 0) : next.exit;
    }
  }

  const queued = new Uint8Array(CROSS + 1);
  const turns = new Uint8Array(CROSS + 1);
  for (const shape of PIPES) {
    for (const [turn, piece] of view.queue.entries()) if (serves(piece, shape)) queued[shape] |= 1 << turn;
    if (shape === CROSS || !Number.isFinite(wait[shape])) continue;
    for (const entry of SIDES) if (shape & entry) turns[entry] |= shape & ~entry;
  }
  const toDrain = stepsToDrain(view, ahead, open);
  return { ahead, onward, open, held, toDrain, queued, turns, dealsCrosses: Number.isFinite(wait[CROSS]) };
}

function stepsToDrain({ pieces, wet }: View, ahead: Int32Array, open: Uint8Array): Uint16Array {
  const steps = new Uint16Array(pieces.length);
  const reached = new Set([...pieces.keys()].filter((square) => pieces[square].kind === "drain"));
  for (const square of reached) {
    for (const side of SIDES) {
      const next = ahead[portOf(square, side)];
      if (next === NOWHERE || reached.has(next)) continue;
      if (!open[next] && !(pieces[next].mask & ~wet[next] & opposite(side))) continue;
      steps[next] = steps[square] + 1;
      reached.add(next);
    }
  }
  return steps;
}

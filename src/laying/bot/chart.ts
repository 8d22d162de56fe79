import { area, type Square } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";
import { step } from "../flow.ts";
import { refusalAt } from "../game.ts";
import type { LayingGame } from "../state.ts";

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
  /** By square: whether a piece may be laid there. */
  readonly open: Uint8Array;
}

/** A port is one side of one square, as a way out. */
export function portOf(square: Square, exit: number): number {
  return square * 9 + exit;
}

export function chartOf(view: View): Chart {
  const squares = area(view.grid);
  const ahead = new Int32Array(portOf(squares, 0));
  const onward = new Uint8Array(ahead.length);
  const open = new Uint8Array(squares);
  for (let square = 0; square < squares; square++) {
    open[square] = Number((refusalAt(view, square) ?? "busy") === "busy");
    for (const exit of SIDES) {
      const next = step(view, { square, exit });
      ahead[portOf(square, exit)] = next.square;
      onward[portOf(square, exit)] = next.end ? (next.end === "drain" ? DRAINS : 0) : next.exit;
    }
  }
  return { ahead, onward, open };
}

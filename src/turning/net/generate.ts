import type { Size } from "../../pipes/grid.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import { SIDES, turn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { Difficulty, NetBoard } from "../board.ts";
import { linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { reason, unsettledOf } from "./reason.ts";
import { growTree, swing } from "./tree.ts";

export const NET_SIZE: Size = { width: 7, height: 7 };

export interface NetOrder {
  readonly seed: string;
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly wrap: boolean;
  /** The share of the possible walls to put up, from 0 to 1. */
  readonly walls: number;
}

export function* generateNet(order: NetOrder): Work<{ board: NetBoard; difficulty: Difficulty }> {
  const random = new Random(seedOf(order.seed));
  const grid = { ...order.size, wrap: order.wrap };
  const links = linksOf(grid);
  const tiles = growTree(links, random);
  for (;;) {
    const notes = new Notes(links, tiles);
    const difficulty = yield* reason(notes, order.wrap ? "hard" : order.difficulty);
    if (notes.unsettled === 0) {
      return { board: { mode: "net", grid, tiles: tiles.map((mask) => turn(mask, random.below(4))) }, difficulty };
    }
    for (const square of unsettledOf(notes)) if (random.below(2)) swing(links, tiles, square, random.pick(SIDES));
    yield 0.5;
  }
}

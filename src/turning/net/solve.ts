import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import { loopsImplied } from "./limbs.ts";
import { linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { reason } from "./reason.ts";
import { search } from "./search.ts";
import { only } from "./ways.ts";

export interface NetAnswer {
  /** 2 stands for two or more. */
  readonly solutions: 0 | 1 | 2;
  /** The board solved, if it can be. */
  readonly board?: NetBoard;
}

export function* solveNet(board: NetBoard): Work<NetAnswer> {
  const [tiles, another] = yield* solutionsOf(board, [], 2);
  return tiles ? { solutions: another ? 2 : 1, board: { ...board, tiles } } : { solutions: 0 };
}

/** Up to so many of the solutions that leave the `pinned` tiles as they lie. */
export function* solutionsOf(board: NetBoard, pinned: readonly Square[], wanted: number): Work<Tiles[]> {
  // A search would take for ever to find out what counting limbs shows at once.
  const loops = loopsImplied(board.tiles);
  if (loops < 0 || !Number.isInteger(loops)) return [];
  const notes = notesOn(board, pinned);
  const { unsettled } = yield* reason(notes, "hard");
  return yield* search(notes, unsettled, wanted);
}

export function notesOn({ grid, tiles }: NetBoard, pinned: readonly Square[]): Notes {
  const notes = new Notes(linksOf(grid)).start(tiles);
  for (const square of pinned) notes.keep(square, only(tiles[square]));
  return notes;
}

import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, NetDifficulty, Tiles } from "../board.ts";
import { tileCount } from "../water.ts";
import { loopsImplied } from "./faults.ts";
import { graphOf } from "./graph.ts";
import { Notes } from "./notes.ts";
import { reason, STRIDE } from "./reason.ts";
import { pocketsOf, search } from "./search.ts";
import { maskOf } from "./ways.ts";

export interface NetAnswer {
  /** 2 stands for two or more. */
  readonly solutions: 0 | 1 | 2;
  /** The board solved, if it can be. */
  readonly board?: NetBoard;
  /** The hardest kind of reasoning that it needs, if reasoning is enough. */
  readonly difficulty?: NetDifficulty;
}

/** What is left of a board when reasoning has gone as far as it can. */
export interface Reasoned {
  readonly notes: Notes;
  readonly grade: NetDifficulty;
  /** The unsettled tiles, in lists of those that touch. */
  readonly pockets: readonly (readonly Square[])[];
}

export function* solveNet(board: NetBoard): Work<NetAnswer> {
  const reasoned = yield* reasonOut(board);
  const [tiles, another] = reasoned ? yield* solutionsFrom(reasoned, 2) : [];
  if (!reasoned || !tiles) return { solutions: 0 };
  const difficulty = reasoned.pockets.length === 0 ? reasoned.grade : undefined;
  return { solutions: another ? 2 : 1, board: { ...board, tiles }, difficulty };
}

/** Up to so many of the solutions that leave the `pinned` tiles as they lie. */
export function* solutionsOf(board: NetBoard, pinned: readonly Square[], wanted: number): Work<Tiles[]> {
  const reasoned = yield* reasonOut(board, pinned);
  return reasoned ? yield* solutionsFrom(reasoned, wanted) : [];
}

/** Undefined if reasoning shows that no solution leaves the `pinned` tiles as they lie. */
export function* reasonOut(board: NetBoard, pinned: readonly Square[] = []): Work<Reasoned | undefined> {
  // A search would take for ever to find out what counting limbs shows at once.
  const loops = loopsImplied(board.tiles);
  if (loops < 0 || !Number.isInteger(loops)) return undefined;
  const notes = notesOn(board, pinned, loops === 0);
  const grade = yield* reason(notes, "hard");
  // The easy rules may have settled every tile without looking for a loop or an island.
  notes.beWary();
  while (notes.follow(STRIDE)) yield 1;
  return notes.clash ? undefined : { notes, grade, pockets: pocketsOf(notes) };
}

export function* solutionsFrom({ notes, pockets }: Reasoned, wanted: number): Work<Tiles[]> {
  const found: Tiles[] = [];
  yield* search(notes, pockets.flat(), (settled) => settled && found.push(solutionIn(notes)) === wanted);
  return found;
}

/** How the tiles lie in notes that are settled. */
export function solutionIn({ ways }: Notes): Tiles {
  const tiles = new Uint8Array(ways.length);
  for (let square = 0; square < ways.length; square++) tiles[square] = maskOf(ways[square]);
  return tiles;
}

export function notesOn(board: NetBoard, pinned: readonly Square[], isTree = loopsImplied(board.tiles) === 0): Notes {
  const { grid, tiles } = board;
  const graph = graphOf(meshOf(grid), tiles);
  const notes = new Notes(graph).start(tiles, tileCount(board), isTree);
  for (const square of pinned) notes.fix(square, graph.sides[square], tiles[square]);
  return notes;
}

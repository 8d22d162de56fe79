import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import type { Notes } from "./notes.ts";
import { STRIDE } from "./reason.ts";
import { search } from "./search.ts";
import { reasonOut, solutionIn } from "./solve.ts";
import { maskOf } from "./ways.ts";

/** Counted in guesses made and tiles written down, so that a board has a par on every machine or on none. */
const MOST_EFFORT = 1_000_000;

/** One way for a pocket's tiles to lie, and the turns that it takes. */
interface Option {
  readonly masks: readonly Mask[];
  readonly cost: number;
}

interface Pocket {
  readonly squares: readonly Square[];
  /** Cheapest first. */
  readonly options: readonly Option[];
}

/** The solution that is the fewest turns away. Undefined if there is none, or if there are too many to compare. */
export function* cheapestSolution(board: NetBoard, effort = MOST_EFFORT): Work<Tiles | undefined> {
  const reasoned = yield* reasonOut(board);
  if (!reasoned) return undefined;
  const { notes } = reasoned;
  const mesh = meshOf(board.grid);
  const budget = { left: effort };
  const pockets: Pocket[] = [];
  for (const squares of reasoned.pockets) {
    const options: Option[] = [];
    yield* search(notes, squares, (settled) => {
      budget.left -= settled ? squares.length : 1;
      if (settled) {
        const masks = squares.map((square) => maskOf(notes.ways[square]));
        const turns = squares.map((square, at) => mesh.stepsBetween(square, board.tiles[square], masks[at]) as number);
        options.push({ masks, cost: turns.reduce((sum, steps) => sum + Math.abs(steps), 0) });
      }
      return budget.left < 0;
    });
    if (budget.left < 0 || options.length === 0) return undefined;
    pockets.push({ squares, options: options.sort((one, other) => one.cost - other.cost) });
    yield 0;
  }
  return yield* combine(notes, pockets, budget);
}

/** Pockets can clash through a long loop, so this tries their options together, while they might still be cheaper. */
function* combine(notes: Notes, pockets: readonly Pocket[], budget: { left: number }): Work<Tiles | undefined> {
  let best: Tiles | undefined;
  let least = Number.POSITIVE_INFINITY;
  /** For each pocket so far: its next option, and the notes' changes and the turns over the cheapest before it. */
  const path = [{ next: 0, mark: notes.changes, extra: 0 }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    notes.rewind(top.mark);
    if (path.length > pockets.length) {
      [best, least] = [solutionIn(notes), top.extra];
      path.pop();
      continue;
    }
    const { squares, options } = pockets[path.length - 1];
    const option = options.at(top.next++);
    const extra = option ? top.extra + option.cost - options[0].cost : least;
    if (!option || extra >= least) {
      path.pop();
      continue;
    }
    budget.left -= squares.length;
    if (budget.left < 0) return undefined;
    for (const [at, square] of squares.entries()) notes.fix(square, notes.graph.sides[square], option.masks[at]);
    do yield 0;
    while (notes.follow(STRIDE));
    if (!notes.clash) path.push({ next: 0, mark: notes.changes, extra });
  }
  return best;
}

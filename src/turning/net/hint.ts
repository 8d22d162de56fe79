import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import { bareHint, type HintStep, type TileHint } from "../hint.ts";
import { isSolved } from "../water.ts";
import type { Evidence } from "./cases.ts";
import { explainNet } from "./explain.ts";
import { type Deduction, Deductions } from "./history.ts";
import { reason } from "./reason.ts";
import { notesOn, solutionsOf } from "./solve.ts";
import { isSettled, maskOf } from "./ways.ts";

/** A Net part of the way through. */
export interface Position {
  readonly start: { readonly tiles: Tiles };
  readonly board: NetBoard;
  readonly locked: Readonly<Uint8Array>;
}

/** The next tile to put right, given any one solution. Undefined if the board is solved. */
export function* netHint({ start, board, locked }: Position, solution: Tiles): Work<TileHint | undefined> {
  if (isSolved(board)) return undefined;
  const { grid, tiles } = board;
  const squares = [...tiles.keys()];
  const locks = squares.filter((square) => locked[square]);
  let goal = solution;
  const isWrong = (square: Square) => tiles[square] !== goal[square];
  const bare = (why: HintStep["why"], square: Square) =>
    bareHint(why, square, goal[square], meshOf(grid).slotOf(square).all);

  // A lock that this solution disagrees with is no mistake if another solution has it.
  for (let square = locks.find(isWrong); square !== undefined; square = locks.find(isWrong)) {
    const [other] = yield* solutionsOf(board, [square, ...locks.filter((lock) => !isWrong(lock))], 1);
    if (!other) return bare((yield* solutionsOf(board, [square], 1)).length > 0 ? "clashing" : "locked", square);
    goal = other;
  }

  const isDone = (square: Square) => !isWrong(square) && (locked[square] > 0 || tiles[square] !== start.tiles[square]);
  // Starting from what the player has done gives the shortest reasons. But a board was graded without that, and a short
  // look-ahead that starts from different notes may stop just short.
  for (const pinned of [squares.filter(isDone), []]) {
    const history = new Deductions(notesOn(board, pinned));
    yield* reason(history.notes, "hard");
    const settled = [...history.settlements()].find(({ square }) => isWrong(square));
    if (!settled) continue;
    const steps = explainNet(evidenceFor(board, history, settled, isDone), settled);
    return { square: settled.square, mask: goal[settled.square], steps };
  }
  return bare("searched", squares.find(isWrong) as Square);
}

/** Gives the hint for each tile in turn, from the first that reasoning settles, whether or not it needs turning. */
export function* everyHint(board: NetBoard, solution: Tiles, give: (hint: TileHint) => void): Work<void> {
  const history = new Deductions(notesOn(board, []));
  const { notes } = history;
  const shown = new Map<number, Mask>();
  let searched = NOWHERE;
  do {
    if (searched !== NOWHERE) notes.fix(searched, notes.graph.sides[searched], solution[searched]);
    yield* reason(notes, "hard");
    for (const settled of history.settlements()) {
      const { square, before, after, time } = settled;
      if (square === searched) give(bareHint("searched", square, maskOf(after), notes.graph.sides[square]));
      else if (before !== after) {
        give({ square, mask: maskOf(after), steps: explainNet(evidenceFor(board, history, settled), settled, shown) });
      }
      yield time / notes.changes;
    }
    searched = notes.nextUnsettled(0);
  } while (searched < notes.size);
}

/** Takes as given the tiles that were settled before another, and that are `trusted` or cannot be turned. */
function evidenceFor(
  board: NetBoard,
  history: Deductions,
  settled: Deduction,
  trusted = (_: Square) => true,
): Evidence {
  return {
    board,
    history,
    isGiven: (square, { time, trial }) =>
      isSettled(history.everyWayOf(square)) ||
      (trusted(square) && isSettled(history.waysOf(square, { time: trial ? time : settled.time }))),
  };
}

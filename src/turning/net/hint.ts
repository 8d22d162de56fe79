import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import type { Hint } from "../hint.ts";
import { isSolved } from "../water.ts";
import { type Case, caseAgainst, shortest } from "./explain.ts";
import { reason } from "./reason.ts";
import { notesOn, solutionsOf } from "./solve.ts";
import { isSettled } from "./ways.ts";

/** The next tile to put right, given any one solution. Undefined if the board is solved. */
export function* netHint(board: NetBoard, locked: Readonly<Uint8Array>, solution: Tiles): Work<Hint | undefined> {
  if (isSolved(board)) return undefined;
  const locks = [...locked.keys()].filter((square) => locked[square]);
  let goal = solution;
  const isWrong = (square: Square) => board.tiles[square] !== goal[square];
  const bare = (why: Hint["why"], square: Square) => ({
    why,
    square,
    mask: goal[square],
    objections: [],
    involved: [],
  });

  // A lock that this solution disagrees with is no mistake if another solution has it.
  for (let square = locks.find(isWrong); square !== undefined; square = locks.find(isWrong)) {
    const [other] = yield* solutionsOf(board, [square, ...locks.filter((lock) => !isWrong(lock))], 1);
    if (!other) return bare("locked", square);
    goal = other;
  }

  // Locks may allow a simpler reason. But a board was graded without them, and a short look-ahead that starts from
  // different notes may stop just short.
  for (const pinned of [locks, []]) {
    const square = yield* firstPutRight(board, pinned, isWrong);
    if (square !== undefined) return { ...bare("reasoned", square), ...(yield* reasonsFor(board, pinned, square)) };
  }
  return bare("searched", [...goal.keys()].find(isWrong) as Square);
}

/** The first tile that the solver settles and the player has wrong. All that it settled earlier already lie right. */
function* firstPutRight(board: NetBoard, pinned: Square[], isWrong: (square: Square) => boolean) {
  let first: Square | undefined;
  const notes = notesOn(board, pinned, ({ ways }, square, lost) => {
    if (isSettled(ways[square] ^ lost) && isWrong(square)) first ??= square;
  });
  for (const progress of reason(notes, "hard")) {
    if (first !== undefined) break;
    yield progress;
  }
  return first;
}

/** Goes through the same reasoning again, this time taking down why one tile loses each of its ways. */
function* reasonsFor(board: NetBoard, pinned: Square[], hinted: Square): Work<Pick<Hint, "objections" | "involved">> {
  const cases: Case[] = [];
  const notes = notesOn(board, pinned, (notes, square, lost) => {
    if (square === hinted) cases.push(...caseAgainst(board, notes, square, lost));
  });
  for (const progress of reason(notes, "hard")) {
    if (isSettled(notes.ways[hinted])) break;
    yield progress;
  }
  const needed = shortest(cases, board.tiles[hinted]);
  const involved = new Set(needed.flatMap((one) => one.involved));
  involved.delete(hinted);
  return { objections: needed.map((one) => one.objection), involved: [...involved] };
}

import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import type { Hint } from "../hint.ts";
import { isSolved } from "../water.ts";
import { explain } from "./explain.ts";
import type { Notes } from "./notes.ts";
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
    const notes = notesOn(board, pinned);
    yield* reason(notes, "hard");
    // Every tile that the solver settled before this one already lies right, so the player can see the reasons.
    const square = settledInOrder(notes).find(isWrong);
    if (square !== undefined) return { ...bare("reasoned", square), ...explain(board, notes, square) };
  }
  return bare("searched", [...goal.keys()].find(isWrong) as Square);
}

/** A tile is settled by the last of its changes. */
function settledInOrder(notes: Notes): Square[] {
  const changed = notes.changedSince(0);
  const last = new Int32Array(notes.ways.length);
  for (const [change, square] of changed.entries()) last[square] = change;
  return changed.filter((square, change) => last[square] === change && isSettled(notes.ways[square]));
}

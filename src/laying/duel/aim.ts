// Where rocks fall: near the end of the line, but never so that it has nowhere to go.

import { reachFrom, type Square } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";
import { type Passage, type Plumbing, passageOf, step, trace, wetAfter } from "../flow.ts";
import { isFree } from "../line.ts";
import { ROCK } from "../piece.ts";

/** A board, and the passage that its water is in. */
export type WateredBoard = Plumbing & { readonly head: Passage };

/** Room for this many more pipes is a way on. */
const ROOM = 8;

/**
 * The squares for a shot's rocks: the nearest to the end of the line that spare it, and loose pipe before bare board.
 * Nothing is left to chance, so whoever knows the board knows where they will fall. There may be fewer than `rocks`.
 */
export function aim(board: WateredBoard, marked: readonly Square[], rocks: number): Square[] {
  const steps = reachFrom(board.grid, trace(board, board.head).stop.from.square, () => true);
  const remoteness = ([square, taken]: [Square, number]) => taken - Number(board.pieces[square].kind === "pipe");
  const targets: Square[] = [];
  let struck = withRocks(board, marked);
  for (const [square] of [...steps].sort((a, b) => remoteness(a) - remoteness(b))) {
    if (targets.length >= rocks) break;
    if (!sparesLine(struck, square)) continue;
    targets.push(square);
    struck = withRocks(struck, [square]);
  }
  return targets;
}

export function withRocks<Board extends Plumbing>(board: Board, squares: readonly Square[]): Board {
  if (squares.length === 0) return board;
  return { ...board, pieces: board.pieces.map((piece, square) => (squares.includes(square) ? ROCK : piece)) };
}

/** Whether a rock there would miss the line and the square that it enters next, and leave its end a way on. */
export function sparesLine(board: WateredBoard, square: Square): boolean {
  if (!isFree(board, square)) return false;
  const { path, stop } = trace(board, board.head);
  const line = [board.head, ...path.map(passageOf)];
  if (square === stop.square || line.some((passage) => passage.square === square)) return false;

  // A line that has run into a corner is mended further back, so the way on from there must stay open too.
  const struck = withRocks(board, [square]);
  for (; line.length > 0; line.pop()) {
    const room = roomAfter(board, line);
    if (roomAfter(struck, line) < room) return false;
    if (room === ROOM) break;
  }
  return true;
}

/** How many pipes could follow a line, given the right pieces, up to `most`. */
export function roomAfter({ grid, pieces, wet: wetAlready }: Plumbing, line: readonly Passage[], most = ROOM): number {
  const wet = wetAfter(wetAlready, line);
  const board = { grid, pieces, wet };
  const explore = (from: Passage, wanted: number): number => {
    if (wanted === 0) return 0;
    const next = step(board, from);
    const { square, entry } = next;
    const exits = isFree(board, square) ? SIDES.filter((side) => side !== entry) : next.end ? [] : [next.exit];
    let longest = 0;
    for (const exit of exits) {
      wet[square] ^= entry | exit;
      longest = Math.max(longest, 1 + explore({ square, entry, exit }, wanted - 1));
      wet[square] ^= entry | exit;
      if (longest === wanted) break;
    }
    return longest;
  };
  return explore(line[line.length - 1], most);
}

import { coordinates, NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { SIDES } from "../../pipes/side.ts";
import { type Passage, type Plumbing, passageOf, sidesWetBy, step, trace } from "../flow.ts";
import { BLOCKED } from "../piece.ts";

/** A board, and the passage that its water is in. */
type Target = Plumbing & { readonly head: Passage };

/** Room for this many more pipes is a way on. */
const ROOM = 8;

/** A rock is aimed at one of this many squares, the nearest to the end of the line. */
const SPREAD = 8;

export function withRocks<Board extends Plumbing>(board: Board, squares: readonly Square[]): Board {
  return { ...board, pieces: board.pieces.map((piece, square) => (squares.includes(square) ? BLOCKED : piece)) };
}

/** A square for a rock, close enough to the end of the line to be in the way. There may be none. */
export function aim(board: Target, random: Random): Square | undefined {
  const [x, y] = coordinates(board.grid, trace(board, board.head).stop.from.square);
  const distance = (square: Square) => {
    const [across, down] = coordinates(board.grid, square);
    return Math.abs(across - x) + Math.abs(down - y);
  };
  const near: Square[] = [];
  for (const square of random.shuffle([...board.pieces.keys()]).sort((a, b) => distance(a) - distance(b))) {
    if (mayLand(board, square) && near.push(square) === SPREAD) break;
  }
  return random.pick(near);
}

/** A rock never lands on the line, on the square that the line enters next, or where it would leave no way on. */
export function mayLand(board: Target, square: Square): boolean {
  if (!takesPipe(board, square)) return false;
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

function takesPipe({ pieces, wet }: Plumbing, square: Square): boolean {
  return square !== NOWHERE && !wet[square] && (pieces[square].kind === "empty" || pieces[square].kind === "pipe");
}

/** How many pipes could follow a line, given the right pieces, up to ROOM. */
function roomAfter({ grid, pieces, wet: wetAlready }: Plumbing, line: readonly Passage[]): number {
  const wet = [...wetAlready];
  const board = { grid, pieces, wet };
  for (const passage of line) wet[passage.square] |= sidesWetBy(passage);
  const explore = (from: Passage, wanted: number): number => {
    if (wanted === 0) return 0;
    const next = step(board, from);
    const { square, entry } = next;
    const exits = takesPipe(board, square) ? SIDES.filter((side) => side !== entry) : next.end ? [] : [next.exit];
    let most = 0;
    for (const exit of exits) {
      wet[square] ^= entry | exit;
      most = Math.max(most, 1 + explore({ square, entry, exit }, wanted - 1));
      wet[square] ^= entry | exit;
      if (most === wanted) break;
    }
    return most;
  };
  return explore(line[line.length - 1], ROOM);
}

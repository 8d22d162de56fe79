// How a duel's board keeps changing: old pipe drains, loose pipe rusts, and the water washes rocks away.
import { neighbour, type Square } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";
import { sidesWetBy, trace } from "../flow.ts";
import { EMPTY } from "../piece.ts";
import type { LayingGame } from "../state.ts";
import { roomAfter } from "./aim.ts";
import type { SeatTurn } from "./state.ts";

function cleared(game: LayingGame, square: Square): LayingGame {
  return { ...game, pieces: game.pieces.with(square, EMPTY), marks: game.marks.with(square, {}) };
}

/** Drains all but the last `trail` full passages. Laid pipe clears away, and the level's own pieces can be used again. */
export function drained(game: LayingGame, trail: number): LayingGame {
  const { filled, ebbed = { passages: 0, pieces: 0 } } = game;
  if (filled.length - ebbed.passages <= trail) return game;
  const passage = filled[ebbed.passages];
  const { square } = passage;
  const wet = game.wet.with(square, game.wet[square] & ~sidesWetBy(passage));
  const { kind } = game.pieces[square];
  // A cross stays while its other way is wet, or is part of the line ahead.
  const needed = () => wet[square] !== 0 || trace(game, game.head).path.some((ahead) => ahead.square === square);
  const clears = kind === "source" || (kind === "pipe" && !needed());
  const laid = clears && game.marks[square].queue !== undefined;
  const counts = { passages: ebbed.passages + 1, pieces: ebbed.pieces + Number(laid) };
  return drained({ ...(clears ? cleared(game, square) : game), wet, ebbed: counts }, trail);
}

/** Clears the fallen rocks beside a pipe that has just filled. */
export function washed(game: LayingGame, filled: Square, { seat, events }: SeatTurn): LayingGame {
  return SIDES.map((side) => neighbour(game.grid, filled, side)).reduce((board, square) => {
    if (!board.pieces[square]?.fallen) return board;
    events.push({ type: "washed", seat, square });
    return cleared(board, square);
  }, game);
}

/** Ages the loose pipes by the piece just laid on `latest`. A pipe starts to age when it is laid, or leaves the line. */
export function rusted(before: LayingGame, latest: Square, { duel, seat, events }: SeatTurn): LayingGame {
  const line = new Set(trace(before, before.head).path.map(({ square }) => square));
  const marks = before.marks.map((mark, square) => {
    if (mark.queue === undefined || before.pieces[square].kind !== "pipe") return mark;
    const loose = square !== latest && !line.has(square) && !before.wet[square];
    return { ...mark, age: loose ? (mark.age ?? 0) + 1 : 0 };
  });
  let game: LayingGame = { ...before, marks };
  for (const [square, { age = 0 }] of marks.entries()) {
    if (age < duel.terms.rust || game.pieces[square].kind !== "pipe") continue;
    events.push({ type: "rusted", seat, square });
    game = cleared(game, square);
  }
  return game;
}

/** A line that cannot be made this many pipes longer is lost. */
const LOOKAHEAD = 5;

/** Whether no pieces could save the line. It errs on the side of hope, about what will drain or wash away in time. */
export function isTrapped(game: LayingGame, trail: number): boolean {
  const { head } = game;
  if (roomAfter(game, [head], LOOKAHEAD) === LOOKAHEAD) return false;
  const next = neighbour(game.grid, head.square, head.exit);
  const { grid, pieces, wet } = drained(game, Math.max(0, trail - LOOKAHEAD));
  const bare = pieces.map((piece, square) => (piece.fallen && square !== next ? EMPTY : piece));
  return roomAfter({ grid, wet, pieces: bare }, [head], LOOKAHEAD) < LOOKAHEAD;
}

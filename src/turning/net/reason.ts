import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { Difficulty } from "../board.ts";
import type { Notes } from "./notes.ts";
import { isSettled, masksOf, only } from "./ways.ts";

/** Steps between pauses. */
export const STRIDE = 8192;

/** How many steps a short look-ahead follows a supposition for. */
const REACH = 24;

/** Reasons as far as a difficulty allows, easiest rules first. Returns the hardest that it had to try. */
export function* reason(notes: Notes, limit: Difficulty): Work<Difficulty> {
  yield* followUp(notes);
  if (limit === "easy" || isOver(notes)) return "easy";
  notes.wary = true;
  yield* exhaust(notes, (square) => notes.doubt(square));
  if (limit === "medium" || isOver(notes)) return "medium";
  yield* exhaust(notes, (square) => lookAhead(notes, square));
  return "hard";
}

function isOver(notes: Notes): boolean {
  return notes.broken || notes.unsettled === 0;
}

function progressOf(notes: Notes): number {
  return 1 - notes.unsettled / notes.ways.length;
}

function* followUp(notes: Notes): Work<void> {
  while (notes.follow(STRIDE)) yield progressOf(notes);
}

export function unsettledOf({ ways }: Notes): Square[] {
  const squares = [];
  for (let square = 0; square < ways.length; square++) if (!isSettled(ways[square])) squares.push(square);
  return squares;
}

function* exhaust(notes: Notes, rule: (square: Square) => void): Work<void> {
  let squares = unsettledOf(notes);
  for (let changed = true; changed; ) {
    changed = false;
    let tried = 0;
    for (const square of squares) {
      const before = notes.ways[square];
      if (isSettled(before)) continue;
      rule(square);
      while (notes.follow(STRIDE)) yield progressOf(notes);
      if (notes.broken) return;
      changed ||= notes.ways[square] !== before;
      if (++tried % 256 === 0) yield progressOf(notes);
    }
    squares = squares.filter((square) => !isSettled(notes.ways[square]));
  }
}

function lookAhead(notes: Notes, square: Square): void {
  const doomed = masksOf(notes.ways[square]).find((mask) => {
    notes.suppose(square, mask);
    notes.follow(REACH);
    const { broken } = notes;
    notes.retract();
    return broken;
  });
  if (doomed !== undefined) notes.keep(square, ~only(doomed));
}

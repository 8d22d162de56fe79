import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import { DIFFICULTIES, type Difficulty } from "../board.ts";
import type { Notes } from "./notes.ts";
import { firstOf, isSettled, LOW, without } from "./ways.ts";

/** How many steps are followed up between pauses, and how many tiles are pondered. */
export const STRIDE = 32_768;
export const BATCH = 256;

/** How many steps a short look-ahead follows a supposition for. */
export const REACH = 24;

/** Reasons as far as a difficulty allows, easiest rules first. Returns the hardest that it had to try. */
export function* reason(notes: Notes, limit: Difficulty): Work<{ grade: Difficulty; unsettled: Square[] }> {
  while (notes.follow(STRIDE)) yield progressOf(notes);
  let grade: Difficulty = "easy";
  let unsettled = unsettledOf(notes);
  while (grade !== limit && unsettled.length > 0) {
    grade = DIFFICULTIES[DIFFICULTIES.indexOf(grade) + 1];
    notes.beWary();
    while (notes.follow(STRIDE)) yield progressOf(notes);
    unsettled = yield* exhaust(notes, unsettled, grade);
  }
  return { grade, unsettled };
}

/**
 * The notes follow up all that a change means for the tiles beside it. But a join can also matter at the far end of
 * a group, so the few tiles still unsettled are gone over until nothing more comes of it.
 */
function* exhaust(notes: Notes, unsettled: Square[], grade: Difficulty): Work<Square[]> {
  let squares = unsettled;
  let pondered = 0;
  for (let changed = true; changed; squares = stillUnsettled(notes, squares)) {
    changed = false;
    for (let at = skipSettled(notes, squares, 0); at < squares.length && !notes.clash; ) {
      if (ponder(notes, squares[at], grade)) changed = true;
      while (notes.follow(STRIDE)) yield progressOf(notes);
      if (++pondered % BATCH === 0) yield progressOf(notes);
      at = skipSettled(notes, squares, at + 1);
    }
  }
  return squares;
}

/** Tries to rule out some of an unsettled tile's ways by the rules that a difficulty adds to the easy ones. */
export function ponder(notes: Notes, square: Square, grade: Difficulty): boolean {
  const before = notes.ways[square];
  if (grade !== "easy") notes.weigh(square);
  if (grade === "hard" && notes.ways[square] === before) lookAhead(notes, square);
  return notes.ways[square] !== before;
}

function lookAhead(notes: Notes, square: Square): void {
  for (let left = notes.ways[square]; left & LOW; left = without(left, firstOf(left))) {
    const mark = notes.changes;
    notes.keep(square, firstOf(left));
    notes.follow(REACH);
    const { clash } = notes;
    if (clash) notes.onRefuted?.(mark);
    notes.rewind(mark);
    if (clash) {
      notes.keep(square, without(notes.ways[square], firstOf(left)));
      return;
    }
  }
}

/** The place of the first unsettled square from one place on in a list, or else the list's length. */
export function skipSettled({ ways }: Notes, squares: Square[], from: number): number {
  let at = from;
  while (at < squares.length && isSettled(ways[squares[at]])) at++;
  return at;
}

function stillUnsettled({ ways }: Notes, squares: Square[]): Square[] {
  return squares.filter((square) => !isSettled(ways[square]));
}

function unsettledOf({ ways, tiles }: Notes): Square[] {
  const squares = [];
  for (let square = 0; square < tiles.length; square++) if (!isSettled(ways[square])) squares.push(square);
  return squares;
}

export function progressOf(notes: Notes): number {
  return Math.min(1, notes.changes / (2 * notes.ways.length));
}

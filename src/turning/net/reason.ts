import type { Square } from "../../pipes/grid.ts";
import { LOW } from "../../pipes/port.ts";
import type { Work } from "../../pipes/work.ts";
import { DIFFICULTIES, type Difficulty, type NetDifficulty } from "../board.ts";
import type { Notes } from "./notes.ts";
import { firstOf, isSettled, without } from "./ways.ts";

/** How many steps are followed up between pauses, and how many tiles are pondered. */
export const STRIDE = 32_768;
export const BATCH = 256;

/** How many steps a short look-ahead follows a supposition for. */
const REACH = 24;

/** How many squares before and after a look-ahead are gone over with the easier rules before the next one. */
const NEARBY = 1024;

export const TILES_A_SUPPOSITION = 25;

/** How many suppositions make a board of so many tiles an expert's. One or two are only hard, however small it is. */
export function expertsShare(tiles: number): number {
  return Math.max(3, Math.ceil(tiles / TILES_A_SUPPOSITION));
}

/** Reasons as far as a difficulty allows, easiest rules first. Returns the grade of what it had to try. */
export function* reason(notes: Notes, limit: Difficulty): Work<NetDifficulty> {
  while (notes.follow(STRIDE)) yield reasoningProgress(notes);
  let grade: Difficulty = "easy";
  while (grade !== limit && notes.nextUnsettled(0) < notes.size) {
    grade = DIFFICULTIES[DIFFICULTIES.indexOf(grade) + 1];
    notes.beWary();
    // The notes follow up all that a change means for the tiles beside it. But a join can also matter at the far end of
    // a group, so the few tiles still unsettled are gone over until nothing more comes of it.
    for (let before = -1; before !== notes.changes; ) {
      before = notes.changes;
      for (let at = sweep(notes, grade, 0); at < notes.size; at = sweep(notes, grade, at))
        yield reasoningProgress(notes);
    }
  }
  return notes.suppositions >= expertsShare(notes.groups.tiles) ? "expert" : grade;
}

/** The same, for a few tiles: without a pause, and without finding out the grade. */
export function reasonAtOnce(notes: Notes, limit: Difficulty): void {
  if (limit !== "easy") notes.beWary();
  for (let before = -1; before !== notes.changes; ) {
    before = notes.changes;
    for (let at = 0; at < notes.size; ) at = sweep(notes, limit, at);
  }
}

/** Ponders the unsettled tiles from one on, for a while. Returns where to go on from, or the notes' size at the end. */
function sweep(notes: Notes, grade: Difficulty, from: Square): Square {
  let at = from;
  for (let left = BATCH; left > 0 && !notes.follow(STRIDE); left--) {
    at = notes.nextUnsettled(at);
    if (notes.clash || at === notes.size) return notes.size;
    const mark = notes.changes;
    if (ponder(notes, at, grade) && grade === "hard") {
      weighNearby(notes, at);
      if (notes.hasSettledSince(mark)) notes.suppositions++;
      left >>= 1;
    }
    at++;
  }
  // What the last tile led to has still to be followed up.
  return Math.min(at, notes.size - 1);
}

/** Uses the easier rules up, so that no look-ahead is made, or counted, where a player would not need one. */
function weighNearby(notes: Notes, square: Square): void {
  const [from, until] = [Math.max(0, square - NEARBY), Math.min(notes.size, square + NEARBY)];
  for (let before = -1; before !== notes.changes; ) {
    before = notes.changes;
    for (let at = from; at < until && !notes.clash; at++) {
      if (isSettled(notes.ways[at])) continue;
      while (notes.follow(STRIDE));
      if (!notes.clash) notes.weigh(at);
    }
  }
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

export function reasoningProgress(notes: Notes): number {
  return Math.min(1, notes.changes / (2 * notes.size));
}

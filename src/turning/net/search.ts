import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mask, SIDES } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { Tiles } from "../board.ts";
import { linked } from "./links.ts";
import type { Notes } from "./notes.ts";
import { BATCH, STRIDE } from "./reason.ts";
import { firstOf, isSettled, only } from "./ways.ts";

interface Guess {
  readonly square: Square;
  readonly mask: Mask;
  /** How many changes the notes had. */
  readonly mark: number;
  /** How far through the order every tile was settled. */
  readonly at: number;
  /** Progress takes each guess to halve what is left: this is the share of the search on either side of it. */
  readonly share: number;
}

/** Finds up to so many solutions by guessing, depth first, from where reasoning has left the notes. */
export function* search(notes: Notes, unsettled: readonly Square[], wanted: number): Work<Tiles[]> {
  const order = pocketByPocket(notes, unsettled);
  notes.beWary();
  const found: Tiles[] = [];
  const guesses: Guess[] = [];
  let [at, share, done] = [0, 1, 0];
  // The last tile to be guessed wrong goes first. If it is in trouble whatever was guessed in other pockets, those
  // guesses are then taken back one by one, rather than tried in every combination.
  let culprit: Square | undefined;
  let justGuessed = false;
  for (let steps = 1; ; steps++) {
    while (notes.follow(STRIDE)) yield done;
    if (steps % BATCH === 0) yield done;
    while (at < order.length && isSettled(notes.ways[order[at]])) at++;
    if (!notes.clash && at < order.length) {
      if (justGuessed || (culprit !== undefined && isSettled(notes.ways[culprit]))) culprit = undefined;
      const square = culprit ?? order[at];
      const mask = firstOf(notes.ways[square]);
      share /= 2;
      guesses.push({ square, mask, mark: notes.changes, at, share });
      notes.keep(square, only(mask));
      justGuessed = true;
      continue;
    }
    if (!notes.clash && found.push(solutionIn(notes)) === wanted) return found;
    const guess = guesses.pop();
    if (!guess) return found;
    if (justGuessed) culprit ??= guess.square;
    justGuessed = false;
    done += share;
    ({ at, share } = guess);
    notes.rewind(guess.mark);
    notes.keep(guess.square, ~only(guess.mask));
  }
}

function solutionIn({ ways }: Notes): Tiles {
  const tiles = new Uint8Array(ways.length);
  for (let square = 0; square < ways.length; square++) tiles[square] = firstOf(ways[square]);
  return tiles;
}

/** The unsettled tiles, with those that touch kept together, so that a bad guess is found out soon after it is made. */
function pocketByPocket(notes: Notes, unsettled: readonly Square[]): Square[] {
  const order: Square[] = [];
  const listed = new Uint8Array(notes.ways.length);
  const list = (square: Square) => {
    if (square === NOWHERE || listed[square] || isSettled(notes.ways[square])) return;
    listed[square] = 1;
    order.push(square);
  };
  let at = 0;
  for (const start of unsettled) {
    list(start);
    for (; at < order.length; at++) for (const side of SIDES) list(linked(notes.links, order[at], side));
  }
  return order;
}

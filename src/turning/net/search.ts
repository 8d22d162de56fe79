import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import type { Work } from "../../pipes/work.ts";
import type { Notes } from "./notes.ts";
import { BATCH, STRIDE } from "./reason.ts";
import { firstOf, isSettled, type Ways, without } from "./ways.ts";

interface Guess {
  readonly square: Square;
  readonly way: Ways;
  /** How many changes the notes had. */
  readonly mark: number;
  /** How far through the order every tile was settled. */
  readonly at: number;
  /** Progress takes each guess to halve what is left: this is the share of the search on either side of it. */
  readonly share: number;
}

/**
 * Settles some tiles by guessing, depth first, in every way that does not clash. It asks `enough` after each guess,
 * saying whether they are now all settled, and stops if the answer is yes. It leaves the notes as it found them.
 */
export function* search(notes: Notes, order: readonly Square[], enough: (settled: boolean) => boolean): Work<void> {
  const start = notes.changes;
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
    if (enough(!notes.clash && at === order.length)) break;
    if (!notes.clash && at < order.length) {
      if (justGuessed || (culprit !== undefined && isSettled(notes.ways[culprit]))) culprit = undefined;
      const square = culprit ?? order[at];
      const way = firstOf(notes.ways[square]);
      share /= 2;
      guesses.push({ square, way, mark: notes.changes, at, share });
      notes.keep(square, way);
      justGuessed = true;
      continue;
    }
    const guess = guesses.pop();
    if (!guess) break;
    if (justGuessed) culprit ??= guess.square;
    justGuessed = false;
    done += share;
    ({ at, share } = guess);
    notes.rewind(guess.mark);
    notes.keep(guess.square, without(notes.ways[guess.square], guess.way));
  }
  notes.rewind(start);
}

/** The unsettled tiles, with those that touch kept together, so that a bad guess is found out soon after it is made. */
export function pocketsOf(notes: Notes): Square[][] {
  const { ways, graph } = notes;
  const listed = new Uint8Array(ways.length);
  const pockets: Square[][] = [];
  for (let start = notes.nextUnsettled(0); start < notes.size; start = notes.nextUnsettled(start + 1)) {
    const pocket: Square[] = [];
    const list = (square: Square) => {
      if (square === NOWHERE || listed[square] || isSettled(ways[square])) return;
      listed[square] = 1;
      pocket.push(square);
    };
    list(start);
    for (const square of pocket) {
      for (let port = square << PORT_BITS; port >> PORT_BITS === square; port++) list(graph.links[port] >> PORT_BITS);
    }
    if (pocket.length > 0) pockets.push(pocket);
  }
  return pockets;
}

import { Random } from "../../pipes/random.ts";
import { CROSS, HORIZONTAL, type Mask, shapeOf, VERTICAL } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Count, Dealing, dealWeights } from "../dealer.ts";
import { PIPES } from "../piece.ts";
import type { Tuning } from "../tuning.ts";

// The bot cannot know what will be dealt after its queue, so it deals itself many sample runs of pieces, called futures.
// A set of futures is a bit set, which lets a route be checked against all of them with a few ANDs.

/** The 32-bit words in one set of futures. */
export const WORDS = 4;
export const FUTURES = 32 * WORDS;

/** How many pieces each future deals. */
const DEALS = 32;

/** `Futures.sets` is a flat array, indexed by shape, then number of deals, then pieces wanted, then word. */
const ROW = DEALS * WORDS;
const TABLE = (DEALS + 1) * ROW;
const PLACES = Array.from({ length: CROSS + 1 }, (_, shape) => PIPES.indexOf(shape));

/** Ways that the deals after the queue might go. They are dealt by the game's rule, but with the bot's own dice. */
export interface Futures {
  /** At `setOf(shape, wanted, deals)`: the futures that bring so many of a shape within so many deals. */
  readonly sets: Int32Array;
  /** By shape: the mean number of deals from one to the next, which is infinite if it never comes. */
  readonly wait: readonly number[];
}

/**
 * The index of the set of futures that deal `wanted` pieces of a shape within `deals` deals. No future is longer than
 * DEALS, so a longer question is scaled down: 6 pieces in 64 deals is asked as 3 in 32.
 */
export function setOf(shape: Mask, wanted: number, deals: number): number {
  const share = deals > DEALS ? Math.ceil((wanted * DEALS) / deals) : wanted;
  return PLACES[shape] * TABLE + Math.min(deals, DEALS) * ROW + (Math.min(share, DEALS) - 1) * WORDS;
}

/** How many bits of a word are set. */
export function countIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The share of all futures that are in the set starting at `start`. */
export function shareOf(sets: Int32Array, start: number): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) count += countIn(sets[start + word]);
  return count / FUTURES;
}

/** Keeps in `alive` only the futures that are also in the set starting at `start`, and gives their share. */
export function narrow(alive: Int32Array, sets: Int32Array, start: number): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) {
    alive[word] &= sets[start + word];
    count += countIn(alive[word]);
  }
  return count / FUTURES;
}

/** The futures that could follow the pieces counted so far. */
export function* futuresOf(tuning: Tuning, count: Count): Work<Futures> {
  const sets = new Int32Array(PIPES.length * TABLE);
  const dice = new Random(0);
  for (let future = 0; future < FUTURES; future++) {
    dealFuture(sets, future, new Dealing(dice.next(), count, tuning));
    if (future % 32 === 0) yield future / FUTURES;
  }
  for (const shape of PIPES) accumulate(sets, shape);
  return { sets, wait: waitsOf(tuning) };
}

/** Deals one future, and sets its bit at the deal on which the first, second and each later piece of a shape arrives. */
function dealFuture(sets: Int32Array, future: number, dealing: Dealing): void {
  const dealt = new Uint8Array(CROSS + 1);
  const mark = (shape: Mask, deals: number) => {
    sets[setOf(shape, ++dealt[shape], deals) + (future >> 5)] |= 1 << future;
  };
  for (let deals = 1; deals <= DEALS; deals++) {
    const piece = dealing.next();
    mark(piece, deals);
    // A cross can stand in for one straight, so half are counted as horizontals and half as verticals.
    if (piece === CROSS) mark((future + deals) % 2 ? HORIZONTAL : VERTICAL, deals);
  }
}

/** Makes the sets cumulative, turning "arrives on this deal" into "has arrived by this deal". */
function accumulate(sets: Int32Array, shape: Mask): void {
  const start = setOf(shape, 1, 0);
  for (let at = start + ROW; at < start + TABLE; at++) sets[at] |= sets[at - ROW];
}

/** A level turns the drought bound off by making it at least this long. */
const NEVER = 1000;

/** By shape: the mean number of deals between two pieces that will do for it. */
export function waitsOf(tuning: Tuning): number[] {
  const weights = dealWeights(tuning);
  const total = weights.reduce((sum, weight) => sum + weight);
  const wait = Array<number>(CROSS + 1).fill(Number.POSITIVE_INFINITY);
  for (const [pipe, shape] of PIPES.entries()) {
    const drawn = total / (weights[pipe] + (shapeOf(shape) === "straight" ? tuning.crossWeight / 2 : 0));
    wait[shape] = shape !== CROSS && tuning.drought < NEVER ? Math.min(drawn, tuning.drought + 1) : drawn;
  }
  return wait;
}

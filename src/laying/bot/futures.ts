import { Random } from "../../pipes/random.ts";
import { CROSS, HORIZONTAL, type Mask, shapeOf, VERTICAL } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Count, Dealing, dealWeights } from "../dealer.ts";
import { PIPES } from "../piece.ts";
import type { Tuning } from "../tuning.ts";

/** A set of futures is this many 32-bit words, with a bit for each future. */
export const WORDS = 4;
export const FUTURES = 32 * WORDS;

/** How far a future runs. */
const DEALS = 32;

/** Each of PIPES has a table, with a row for each number of deals and in it a set for each number wanted. */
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

/** Further off than a future runs, it is asked to bring pieces at the same rate. */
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
    imagine(sets, future, new Dealing(dice.next(), count, tuning));
    if (future % 32 === 0) yield future / FUTURES;
  }
  for (const shape of PIPES) carryOn(sets, shape);
  return { sets, wait: waitsOf(tuning) };
}

/** Deals one future, and marks the deal at which each piece comes. */
function imagine(sets: Int32Array, future: number, dealing: Dealing): void {
  const dealt = new Uint8Array(CROSS + 1);
  const mark = (shape: Mask, deals: number) => {
    sets[setOf(shape, ++dealt[shape], deals) + (future >> 5)] |= 1 << future;
  };
  for (let deals = 1; deals <= DEALS; deals++) {
    const piece = dealing.next();
    mark(piece, deals);
    // A cross will do for either straight but not for both, so they take turns.
    if (piece === CROSS) mark((future + deals) % 2 ? HORIZONTAL : VERTICAL, deals);
  }
}

/** What has come by one deal has come by the next. */
function carryOn(sets: Int32Array, shape: Mask): void {
  const start = setOf(shape, 1, 0);
  for (let at = start + ROW; at < start + TABLE; at++) sets[at] |= sets[at - ROW];
}

/** A drought bound this long is a level's way of having none. */
const NEVER = 1000;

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

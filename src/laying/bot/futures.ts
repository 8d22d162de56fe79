import { CROSS, HORIZONTAL, type Mask, VERTICAL } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { deal, newDealer } from "../dealer.ts";
import type { Tuning } from "../tuning.ts";

/** A set of futures is this many 32-bit words, with a bit for each future. */
export const WORDS = 4;
export const FUTURES = 32 * WORDS;

/** How far a future runs, and the most pieces of one shape that are counted in it. */
const DEALS = 160;
const MOST_WANTED = 24;

/** The futures are stretches of one long run of deals, each starting this far after the last. */
const STRIDE = 24;

/** Ways that the deals after the queue might go. They come from a dealer of the bot's own, never the game's. */
export interface Futures {
  /** At `setOf(shape, wanted, deals)`: the futures that bring so many of a shape within so many deals. */
  readonly sets: Int32Array;
  /** By shape: the mean number of deals from one to the next, which is infinite if it never comes. */
  readonly wait: readonly number[];
}

export function setOf(shape: Mask, wanted: number, deals: number): number {
  return ((shape * MOST_WANTED + Math.min(wanted, MOST_WANTED) - 1) * DEALS + Math.min(deals, DEALS - 1)) * WORDS;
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

let last: { odds: string; futures: Futures } | undefined;

export function* futuresOf(tuning: Tuning): Work<Futures> {
  const odds = [tuning.straightWeight, tuning.elbowWeight, tuning.crossWeight, tuning.drought].join();
  if (last?.odds !== odds) last = { odds, futures: yield* imagine(tuning) };
  return last.futures;
}

function* imagine(tuning: Tuning): Work<Futures> {
  const run: Mask[] = [];
  for (let dealer = newDealer(0); run.length < FUTURES * STRIDE + DEALS; ) {
    [run[run.length], dealer] = deal(dealer, tuning);
    if (run.length % DEALS === 0) yield 0;
  }
  // A cross will do for either straight but not for both, so they take turns.
  const uses = run.map((piece, at) => (piece === CROSS ? [CROSS, at % 2 ? HORIZONTAL : VERTICAL] : [piece]));

  const sets = new Int32Array(setOf(CROSS + 1, 1, 0));
  for (let future = 0; future < FUTURES; future++) {
    const dealt = new Uint8Array(CROSS + 1);
    for (let deals = 1; deals < DEALS; deals++) {
      for (const shape of uses[future * STRIDE + deals]) {
        sets[setOf(shape, ++dealt[shape], deals) + (future >> 5)] |= 1 << future;
      }
    }
    yield future / FUTURES;
  }
  // What has come by one deal has come by the next.
  for (let start = 0; start < sets.length; start += DEALS * WORDS) {
    for (let at = start + WORDS; at < start + DEALS * WORDS; at++) sets[at] |= sets[at - WORDS];
    yield 1;
  }

  const counts = Array<number>(CROSS + 1).fill(0);
  for (const shape of uses.flat()) counts[shape]++;
  return { sets, wait: counts.map((count) => run.length / count) };
}

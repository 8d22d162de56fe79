import type { Mask } from "../pipes/side.ts";
import { type Deal, type Dealer, deal, listedAt, newDealer, UNTOLD } from "./dealer.ts";
import type { Level } from "./level.ts";
import type { Tuning } from "./tuning.ts";

/** The part of a game that belongs to one player. Two who share a board see it each with their own hand. */
export interface Hand {
  /** One queue, or two in Expert. The first piece of either may be laid. */
  readonly queues: readonly (readonly Mask[])[];
  /** One dealer refills both queues. */
  readonly dealer: Dealer;
  /** The tick from which the player may lay again after replacing a pipe. */
  readonly readyAt: number;
  /** The queue that the last piece came from. */
  readonly lastQueue?: number;
}

/** The usual length of each queue, when there is one and when there are two. */
const LENGTHS = { 1: 5, 2: 3 };

export function newHand({ queues: count = 1, tuning }: Level, dealt: Deal): Hand {
  const length = tuning.queueLength ?? LENGTHS[count];
  let dealer = newDealer(dealt);
  const queues = Array.from({ length: count }, () => {
    const queue: Mask[] = [];
    while (queue.length < length) [queue[queue.length], dealer] = deal(dealer, tuning);
    return queue;
  });
  return { queues, dealer, readyAt: 0, lastQueue: undefined };
}

export function handOf({ queues, dealer, readyAt, lastQueue }: Hand): Hand {
  return { queues, dealer, readyAt, lastQueue };
}

/** The hand once the first piece of a queue has gone and another has been dealt. */
export function drawFrom(hand: Hand, from: number, tuning: Tuning): Hand {
  const [dealt, dealer] = deal(hand.dealer, tuning);
  const queues = hand.queues.with(from, [...hand.queues[from].slice(1), dealt]);
  return { queues, dealer, readyAt: hand.readyAt, lastQueue: from };
}

/** The game with the gaps in its queue filled, as far as those pieces have been told since. Online there is one queue. */
export function withTold<Held extends Hand>(hand: Held): Held {
  const { listed, dealt } = hand.dealer;
  const [gapped] = hand.queues;
  if (!listed || !gapped.includes(UNTOLD)) return hand;
  const queue = gapped.map((_, at) => listedAt(listed, dealt - gapped.length + at) ?? UNTOLD);
  return { ...hand, queues: [queue] };
}

/** Whether a piece from this queue would follow one from the other. */
export function alternates({ lastQueue }: Pick<Hand, "lastQueue">, from: number): boolean {
  return lastQueue !== undefined && lastQueue !== from;
}

/** The same hand, with a dealer who goes on from other dice. What could be counted stays as it was. */
export function reshuffled<Held extends Hand>(hand: Held, seed: number): Held {
  return { ...hand, dealer: { ...hand.dealer, state: seed, listed: undefined } };
}

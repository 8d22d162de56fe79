import { writePieces } from "../formats/saves/start.ts";
import { Dealing, type ListedDeal, NOTHING_DEALT } from "../laying/dealer.ts";
import type { Hand } from "../laying/hand.ts";
import type { Tuning } from "../laying/tuning.ts";
import { Random } from "../pipes/random.ts";
import type { Mask } from "../pipes/side.ts";
import type { Told } from "./messages.ts";

/** A seat is told this many pieces past its queue, so that the queue refills before the room has answered. */
export const SPARE_PIECES = 3;

/** Deals by the usual rules from dice that nobody can predict, and works out who may be told which pieces. */
export class SecretDeal {
  readonly deal: ListedDeal;
  private readonly lists: Mask[][] = [];
  private readonly dealings: Dealing[] = [];
  private readonly dice: Random;
  /** For each list, how many pieces everyone has seen laid. */
  private readonly laid: number[] = [];

  constructor(
    private readonly tuning: Tuning,
    below: (limit: number) => number,
  ) {
    this.dice = Object.assign(new Random(0), { below });
    this.deal = { lists: this.lists, beyond: (part, place) => this.dealTo(part, place + 1)[place] };
  }

  /** Call it at least once in each round after its last piece, since the next round starts another list. */
  noteLaid(hands: readonly Hand[]): void {
    for (const { dealer, queues } of hands) {
      const part = dealer.listed?.part ?? 0;
      this.laid[part] = Math.max(this.laid[part] ?? 0, dealer.dealt - queues[0].length);
    }
  }

  /** How much of each list the holder of a hand may know, or a watcher. Between rounds, that includes its next queue. */
  allowance(hand?: Hand, betweenRounds = false): number[] {
    const counts = [...this.laid];
    if (!hand) return counts;
    const part = hand.dealer.listed?.part ?? 0;
    counts[part] = Math.max(counts[part] ?? 0, hand.dealer.dealt + SPARE_PIECES);
    if (betweenRounds) counts[part + 1] = hand.queues[0].length + SPARE_PIECES;
    return counts;
  }

  /** Once the game is over there is nothing to hide. */
  everything(): number[] {
    return this.lists.map((list) => list.length);
  }

  /** What is allowed and not yet `told`, which it brings up to date. */
  tell(allowed: readonly number[], told: number[]): Told[] {
    return allowed.flatMap((count = 0, part): Told[] => {
      const from = told[part] ?? 0;
      if (count <= from) return [];
      told[part] = count;
      return [[part, from, writePieces(this.dealTo(part, count).slice(from, count))]];
    });
  }

  private dealTo(part: number, count: number): Mask[] {
    while (this.lists.length <= part) {
      this.lists.push([]);
      this.dealings.push(new Dealing(0, NOTHING_DEALT, this.tuning));
    }
    const list = this.lists[part];
    while (list.length < count) list.push(this.dealings[part].next(this.dice));
    return list;
  }
}

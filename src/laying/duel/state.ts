import type { Square } from "../../pipes/grid.ts";
import type { Outcome } from "../../pipes/outcome.ts";
import type { Level } from "../level.ts";
import type { Pair, Winner } from "../pair.ts";
import { scoreOf } from "../score.ts";
import type { LayingEvent, LayingGame } from "../state.ts";
import type { Terms } from "./terms.ts";

/** A rock on its way to a square. */
interface Rock {
  readonly square: Square;
  /** A tick of the match. */
  readonly landsAt: number;
}

/** Good play, and the rocks that it is worth. */
export interface Strike {
  readonly square: Square;
  readonly by: "link-up" | "cross";
  readonly rocks: number;
}

/** One seat's half of a duel. */
export interface Duellist {
  readonly game: LayingGame;
  /** The soonest first. */
  readonly incoming: readonly Rock[];
  /** This tick's good play. It waits for the tick to end, so that neither seat gains by being heard first. */
  readonly strikes: readonly Strike[];
  /** The state of the random generator that aims rocks at this board. */
  readonly dice: number;
  /** The score of the rounds before. */
  readonly banked: number;
}

/** A whole match. */
export interface DuelGame {
  readonly level: Level;
  readonly terms: Terms;
  /** The first round's deal, from which the others follow. */
  readonly deal: number;
  readonly tick: number;
  readonly duellists: Pair<Duellist>;
  /** Of each round that has ended. */
  readonly winners: readonly Winner[];
  /** Between rounds, the tick on which the next one starts. */
  readonly resumesAt?: number;
  /** Of the match, once it is over. */
  readonly winner?: Winner;
}

/** `seat` is the one on whose board it happens. */
export type DuelEvent =
  | (LayingEvent & { readonly seat: number })
  /** `targets` are squares of the other board. */
  | { readonly type: "attacked"; readonly seat: number; readonly strike: Strike; readonly targets: readonly Square[] }
  | { readonly type: "cancelled"; readonly seat: number; readonly strike: Strike; readonly targets: readonly Square[] }
  | { readonly type: "landed" | "dodged"; readonly seat: number; readonly square: Square }
  | { readonly type: "quickened" }
  | { readonly type: "round-started"; readonly round: number }
  | { readonly type: "round-ended"; readonly winner: Winner };

export type DuelOutcome = Outcome<DuelGame, DuelEvent>;

export function inPlay({ winner, resumesAt }: DuelGame): boolean {
  return winner === undefined && resumesAt === undefined;
}

/** The round on the boards, counting from 1. */
export function roundOf(duel: DuelGame): number {
  return duel.winners.length + Number(inPlay(duel));
}

export function roundsWon({ winners }: Pick<DuelGame, "winners">, seat: number): number {
  return winners.filter((winner) => winner === seat).length;
}

/** Over all the rounds so far. */
export function matchScore({ banked, game }: Duellist): number {
  return banked + scoreOf(game.tally);
}

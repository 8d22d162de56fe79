import type { Square } from "../../pipes/grid.ts";
import type { Outcome } from "../../pipes/outcome.ts";
import type { Deal } from "../dealer.ts";
import type { Level } from "../level.ts";
import type { Winner } from "../pair.ts";
import { scoreOf } from "../score.ts";
import type { LayingEvent, LayingGame, LayingOutcome } from "../state.ts";
import type { Terms } from "./terms.ts";

/** Rocks in the air, which have no squares yet. Every tick here is one of the match. */
interface Shot {
  readonly from: number;
  readonly rocks: number;
  readonly arrivesAt: number;
}

/** A rock that is marked on its square. */
interface Mark {
  readonly square: Square;
  readonly landsAt: number;
}

/** Whom a seat fires at, among those still in: the next round the table, the most or least pipe ahead, or its last attacker. */
export const POLICIES = ["next", "leader", "weakest", "attackers"] as const;

export type Policy = (typeof POLICIES)[number];

/** Good play, and what it is worth: pressure, or in a classic duel rocks. */
export interface Strike {
  readonly square: Square;
  readonly by: "link-up" | "cross" | "bonus";
  readonly worth: number;
}

/** One seat's part of a duel. */
export interface Duellist {
  readonly game: LayingGame;
  /** What good play has put in the gauge. */
  readonly pressure: number;
  /** The rocks of each shot fired on this tick. They leave as it ends, so that no seat gains by being heard first. */
  readonly fired: readonly number[];
  /** What is coming at this board, the soonest first. */
  readonly shots: readonly Shot[];
  readonly incoming: readonly Mark[];
  readonly policy: Policy;
  /** The seat whose shot came at it last. */
  readonly attacker?: number;
  /** The tick on which it went out of this round. */
  readonly outAt?: number;
  readonly resigned: boolean;
  /** The score of the rounds before. */
  readonly banked: number;
  /** In a classic duel: this tick's good play, and the state of the random generator that aims at this board. */
  readonly classic?: { readonly strikes: readonly Strike[]; readonly dice: number };
}

/** A whole match. */
export interface DuelGame {
  readonly level: Level;
  readonly terms: Terms;
  /** Each round's deal is a part of this. */
  readonly deal: Deal;
  readonly tick: number;
  /** The tick on which the round on the boards began. */
  readonly startedAt: number;
  readonly duellists: readonly Duellist[];
  /** Of each round that has been decided. */
  readonly winners: readonly Winner[];
  /** Each seat's place, from 1, once the round on the boards is decided. */
  readonly places?: readonly number[];
  /** After a round is decided, the boards that are left run on until this tick. */
  readonly stopsAt?: number;
  /** Between rounds, the tick on which the next one starts. */
  readonly resumesAt?: number;
  /** Of the match, once it is over. */
  readonly winner?: Winner;
}

/** Each takes a `seat`, which is the first unless it says otherwise. The water starts and runs by itself. */
export type DuelCommand = { readonly seat?: number } & (
  | { readonly type: "lay"; readonly square: Square; readonly queue?: number }
  | { readonly type: "fire" }
  | { readonly type: "target"; readonly policy: Policy }
  | { readonly type: "resign" }
);

/** `seat` is the one that does it, or on whose board it happens. */
export type DuelEvent =
  | (LayingEvent & { readonly seat: number })
  /** `charges` is how many whole charges the strike has added. */
  | { readonly type: "charged"; readonly seat: number; readonly strike: Strike; readonly charges: number }
  | { readonly type: "fired"; readonly seat: number; readonly rocks: number }
  /** `targets` are the squares now marked on the board of `target`. Only a classic duel names the strike. */
  | {
      readonly type: "attacked";
      readonly seat: number;
      readonly target: number;
      readonly targets: readonly Square[];
      readonly strike?: Strike;
    }
  /** The seat's shot has smashed the rocks that were marked on these squares of its own. */
  | { readonly type: "cancelled"; readonly seat: number; readonly targets: readonly Square[] }
  /** A marked rock has landed, missed the line, or been met by a piece; a fallen rock or a loose pipe has gone. */
  | {
      readonly type: "landed" | "dodged" | "blocked" | "washed" | "rusted";
      readonly seat: number;
      readonly square: Square;
    }
  /** A rock has shoved the water on from this square. */
  | { readonly type: "shoved"; readonly seat: number; readonly square: Square }
  | { readonly type: "resigned"; readonly seat: number }
  | { readonly type: "quickened" }
  | { readonly type: "round-started"; readonly round: number }
  | { readonly type: "round-ended"; readonly winner: Winner };

export type DuelOutcome = Outcome<DuelGame, DuelEvent>;

/** What a rule for one seat needs: the match at this tick, the seat's number, and the list to add its events to. */
export interface SeatTurn {
  readonly duel: DuelGame;
  readonly seat: number;
  readonly events: DuelEvent[];
}

/** How seats attack one another. It is all that differs between today's duel and a classic one. */
export interface Combat {
  /** The ticks for which the boards run on once a round is decided. */
  readonly runOut: number;
  /** Takes in what has just happened on a seat's board. */
  absorb(duellist: Duellist, happened: readonly LayingEvent[], now: SeatTurn): Duellist;
  /** Passes between the seats whatever they have sent on this tick. */
  exchange(duel: DuelGame, events: DuelEvent[]): DuelGame;
  /** Brings down on each board what is due on this tick. */
  strike(duel: DuelGame, events: DuelEvent[]): DuelGame;
}

/** A seat after something has been done to its board. */
export function takeIn(before: Duellist, { game, events }: LayingOutcome, combat: Combat, now: SeatTurn): Duellist {
  for (const event of events) now.events.push({ ...event, seat: now.seat });
  if (game === before.game) return before;
  if (game.phase === "over") return { ...before, game, shots: [], incoming: [], outAt: now.duel.tick };
  // Only for speed: on most ticks the water just creeps along its pipe.
  const quiet = events.length === 0 && game.filled === before.game.filled;
  return quiet ? { ...before, game } : combat.absorb({ ...before, game }, events, now);
}

/** Whether the round on the boards is still to be decided. */
export function inPlay({ places }: DuelGame): boolean {
  return places === undefined;
}

/** Whether time passes on a seat's board. */
export function isRunning({ game }: Duellist): boolean {
  return game.phase !== "over";
}

/** Whether it is Last one dry. */
export function isCrowd({ duellists }: DuelGame): boolean {
  return duellists.length > 2;
}

export function withDuellist(duel: DuelGame, seat: number, duellist: Duellist): DuelGame {
  return { ...duel, duellists: duel.duellists.with(seat, duellist) };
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

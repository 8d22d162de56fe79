// A duel's rounds: how each starts, quickens and is decided, and who takes the match.
import { seedOf } from "../../pipes/random.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { dealFor } from "../dealer.ts";
import { startLaying } from "../game.ts";
import { contested } from "../level.ts";
import { leader, pairOf, type Winner } from "../pair.ts";
import { scoreOf } from "../score.ts";
import { outlookOf } from "../water.ts";
import {
  type DuelEvent,
  type DuelGame,
  type Duellist,
  inPlay,
  isCrowd,
  matchScore,
  roundsWon,
  type SeatTurn,
} from "./state.ts";
import { NOTICE } from "./terms.ts";

/** From the end of one round to the start of the next, to take in how it ended. */
export const REST = ticksOf(4);

/** A round is decided by now whatever happens, so that with its run-out it lasts four minutes at most. */
const LONGEST_ROUND = ticksOf(240) - NOTICE;

type Setup = Pick<DuelGame, "level" | "terms" | "deal">;

export function firstRound(setup: Setup): DuelGame {
  const duellists = Array.from({ length: setup.terms.seats }, (_, seat) => freshDuellist(setup, 1, seat));
  return { ...setup, tick: 0, startedAt: 0, duellists, winners: [] };
}

/** Every seat starts a round with the same level and the same deal. */
function freshDuellist(setup: Setup, round: number, seat: number): Duellist {
  const deal = dealFor(setup.deal, round - 1, `round ${round}`);
  return {
    game: startLaying({ ...contested(setup.level), pace: paceOf(setup, seat, 0) }, deal),
    pressure: 0,
    fired: [],
    shots: [],
    incoming: [],
    policy: "next",
    resigned: false,
    banked: 0,
    ...(setup.terms.classic && { classic: { strikes: [], dice: seedOf(`rocks ${deal}`) } }),
  };
}

export function startRound({ resumesAt: _, places: __, ...duel }: DuelGame, events: DuelEvent[]): DuelGame {
  const round = duel.winners.length + 1;
  events.push({ type: "round-started", round });
  const duellists = duel.duellists.map((before, seat) => {
    const fresh = { ...freshDuellist(duel, round, seat), banked: matchScore(before) };
    return before.resigned ? resign(fresh, { duel, seat, events: [] }) : fresh;
  });
  return { ...duel, startedAt: duel.tick, duellists };
}

/** Takes a seat out of the round, and out of the match. */
export function resign(duellist: Duellist, { duel: { tick }, seat, events }: SeatTurn): Duellist {
  if (duellist.resigned) return duellist;
  events.push({ type: "resigned", seat });
  return { ...stopped(duellist), resigned: true, outAt: duellist.outAt ?? tick };
}

function stopped(duellist: Duellist, cleared = duellist.game.cleared): Duellist {
  return { ...duellist, game: { ...duellist.game, phase: "over", cleared }, shots: [], incoming: [] };
}

export function ticksToLimit(duel: DuelGame): number {
  const limited = inPlay(duel) && !duel.terms.classic;
  return limited ? duel.startedAt + LONGEST_ROUND - duel.tick : Number.POSITIVE_INFINITY;
}

/** Whether it is time to name the round's winner. */
export function isDecided(duel: DuelGame): boolean {
  if (!inPlay(duel)) return false;
  let left = 0;
  for (const { outAt } of duel.duellists) left += Number(outAt === undefined);
  return left <= 1 || ticksToLimit(duel) === 0;
}

export function decideRound(duel: DuelGame, runOut: number, events: DuelEvent[]): DuelGame {
  const places = roundPlaces(duel);
  const first = places.indexOf(1);
  const winner = first === places.lastIndexOf(1) ? first : "neither";
  events.push({ type: "round-ended", winner });
  return { ...duel, places, winners: [...duel.winners, winner], stopsAt: duel.tick + runOut };
}

/**
 * Lasting longer comes first, then more pipe ahead of the water, then the score. In a crowd, whoever has laid nothing
 * comes after all who have.
 */
function roundPlaces({ duellists }: DuelGame): number[] {
  const merits = duellists.map(({ game, outAt }) => [
    Number(duellists.length === 2 || game.laid > 0),
    outAt ?? Number.MAX_SAFE_INTEGER,
    outAt === undefined ? outlookOf(game).ticksLeft : 0,
    scoreOf(game.tally),
  ]);
  const beats = (a: number[], b: number[]) => (a.map((merit, at) => merit - b[at]).find(Boolean) ?? 0) > 0;
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length);
}

/** Each seat's place, from 1. Equals share one. Before the match is over, it is how they stand in this round. */
export function placesOf(duel: DuelGame): readonly number[] {
  const { winner, duellists } = duel;
  if (winner === undefined || isCrowd(duel)) return duel.places ?? roundPlaces(duel);
  return duellists.map((_, seat) => (winner === "neither" || winner === seat ? 1 : 2));
}

/** Ends the run-out, and with it perhaps the match. */
export function stopBoards({ stopsAt: _, ...duel }: DuelGame, runOut: number): DuelGame {
  const duellists = duel.duellists.map((duellist, seat) => stopped(duellist, seat === duel.winners.at(-1)));
  const winner = matchWinner(duel);
  return { ...duel, duellists, ...(winner === undefined ? { resumesAt: duel.tick + REST - runOut } : { winner }) };
}

/** Who has the match, once a round is decided. Drawn rounds could go on for ever, so there is time for only two. */
export function matchWinner(duel: DuelGame): Winner | undefined {
  const { duellists, winners, terms } = duel;
  if (isCrowd(duel)) return winners[0];
  const won = pairOf((seat) => roundsWon(duel, seat));
  const stayed = pairOf((seat) => Number(!duellists[seat].resigned));
  if (won.includes(terms.roundsToWin)) return leader(won);
  if (stayed.includes(0)) return leader(stayed);
  return winners.length === 2 * terms.roundsToWin + 1 ? leader(won) : undefined;
}

/** Ticks since this round's water started: below zero while the fuse burns. */
function flowed({ level, tick, startedAt }: DuelGame): number {
  return tick - startedAt - (level.fuse ?? 0);
}

/** How many times the water has quickened in this round. */
export function quickenings(duel: DuelGame): number {
  return Math.max(0, Math.floor(flowed(duel) / duel.terms.quickenEvery));
}

export function ticksToQuicken(duel: DuelGame): number {
  return (quickenings(duel) + 1) * duel.terms.quickenEvery - flowed(duel);
}

/** The ticks that a seat's pipes take to fill, once the water has quickened so many times. */
export function paceOf({ level, terms }: Pick<DuelGame, "level" | "terms">, seat: number, times: number): number {
  const first = level.pace * (100 + (terms.slower[seat] ?? 0));
  // In a classic duel each gain is a share of the first speed. Whole numbers keep every machine's answer the same.
  if (terms.classic) return Math.ceil(first / (100 + terms.quickenBy * times));
  let pace = Math.ceil(first / 100);
  for (let time = 0; time < times; time++) pace = Math.ceil((pace * 100) / (100 + terms.quickenBy));
  return pace;
}

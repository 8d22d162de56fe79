// A duel is two laying games in lockstep. Its rules see seats, commands and ticks, and never who gives a command.
import type { Square } from "../../pipes/grid.ts";
import { applyLaying } from "../game.ts";
import type { Level } from "../level.ts";
import { pairOf } from "../pair.ts";
import type { LayingOutcome } from "../state.ts";
import { advanceLaying, ticksToNext } from "../water.ts";
import { exchange, land, strikesIn } from "./attack.ts";
import { paceOf, quickenings, ticksToQuicken } from "./pace.ts";
import { endRound, freshDuellists, startRound } from "./rounds.ts";
import { type DuelEvent, type DuelGame, type Duellist, type DuelOutcome, inPlay } from "./state.ts";
import { USUAL_TERMS } from "./terms.ts";

/** The water starts and runs by itself, so laying is all that there is to do. */
export interface DuelCommand {
  readonly type: "lay";
  readonly square: Square;
  /** Each is the first, unless it says otherwise. */
  readonly queue?: number;
  readonly seat?: number;
}

export function startDuel(level: Level, deal: number): DuelGame {
  const match = { level, terms: level.duel ?? USUAL_TERMS, deal };
  return { ...match, tick: 0, duellists: freshDuellists(match, 1, [0, 0]), winners: [] };
}

/** A command that makes no sense now returns the very same game. */
export function applyDuel(duel: DuelGame, { square, queue, seat = 0 }: DuelCommand): DuelOutcome {
  const events: DuelEvent[] = [];
  const game = duel.duellists[seat]?.game;
  if (!game) return { game: duel, events };
  const outcome = applyLaying(game, { type: "lay", square, queue });
  const played = absorb(duel, seat, outcome, events);
  if (outcome.game === game) return { game: duel, events };
  return { game: { ...duel, duellists: pairOf((each) => (each === seat ? played : duel.duellists[each])) }, events };
}

/** Lets `ticks` pass. It jumps from one happening to the next, so how the time is cut up never matters. */
export function advanceDuel(start: DuelGame, ticks: number): DuelOutcome {
  const events: DuelEvent[] = [];
  const until = start.tick + ticks;
  let duel = start;
  while (duel.winner === undefined && duel.tick < until) {
    duel = inPlay(duel) ? play(exchange(duel, events), until, events) : rest(duel, until, events);
  }
  return { game: duel, events };
}

function rest(duel: DuelGame, until: number, events: DuelEvent[]): DuelGame {
  const tick = Math.min(until, duel.resumesAt as number);
  return tick === duel.resumesAt ? startRound({ ...duel, tick }, events) : { ...duel, tick };
}

function play(before: DuelGame, until: number, events: DuelEvent[]): DuelGame {
  const due = before.duellists.flatMap(({ game, incoming }) => [
    ticksToNext(game),
    ...incoming.map(({ landsAt }) => landsAt - before.tick),
  ]);
  const ticks = Math.min(until - before.tick, ticksToQuicken(before), ...due);
  const tick = before.tick + ticks;
  const flowed = pairOf((seat) => absorb(before, seat, advanceLaying(before.duellists[seat].game, ticks), events));
  const duel = { ...before, tick, duellists: flowed };
  if (flowed.some(({ game }) => game.phase === "over")) return endRound(duel, events);

  // A cross that fills just as a rock is due is in time to cancel it.
  const { duellists } = exchange(duel, events);
  const landed = { ...duel, duellists: pairOf((seat) => land(duellists[seat], seat, tick, events)) };
  return ticks === ticksToQuicken(before) ? quicken(landed, events) : landed;
}

function quicken(duel: DuelGame, events: DuelEvent[]): DuelGame {
  events.push({ type: "quickened" });
  const duellists = pairOf((seat) => {
    const duellist = duel.duellists[seat];
    const level = { ...duellist.game.level, pace: paceOf(duel, seat, quickenings(duel)) };
    return { ...duellist, game: { ...duellist.game, level } };
  });
  return { ...duel, duellists };
}

/** Takes in what happened on one seat's board. */
function absorb(duel: DuelGame, seat: number, outcome: LayingOutcome, events: DuelEvent[]): Duellist {
  const duellist = duel.duellists[seat];
  for (const event of outcome.events) events.push({ ...event, seat });
  const strikes = [...duellist.strikes, ...strikesIn(outcome.events, duel.terms)];
  return { ...duellist, game: outcome.game, strikes };
}

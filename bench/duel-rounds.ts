// Plays matches between programs, and keeps what happened in each round.

import type { GameEvent } from "../src/game/families.ts";
import { Match } from "../src/game/match.ts";
import { duelController, type Entrant, playing } from "../src/game/programs.ts";
import { startOf } from "../src/game/replay.ts";
import { type DuelGame, inPlay } from "../src/laying/duel/state.ts";
import { NOTICE } from "../src/laying/duel/terms.ts";
import type { Level } from "../src/laying/level.ts";
import type { Winner } from "../src/laying/pair.ts";
import { duelLevel } from "../src/laying/versus-levels.ts";
import { outlookOf } from "../src/laying/water.ts";
import { secondsOf } from "../src/pipes/ticks.ts";
import { finish } from "../src/pipes/work.ts";

export interface Round {
  readonly winner: Winner;
  readonly seconds: number;
  /** Each seat's ticks of pipe ahead of the water, half-way through. */
  readonly halfway: readonly number[];
  /** Each with its tick in the round. */
  readonly events: readonly { readonly tick: number; readonly event: GameEvent }[];
}

export interface Played {
  readonly winner?: Winner;
  readonly rounds: readonly Round[];
}

function play(level: Level, entrants: readonly Entrant[], seed: string): Played {
  const match = new Match({ title: "", level: 1 }, startOf(level, seed));
  const rounds: Round[] = [];
  let states: DuelGame[] = [];
  let events: Round["events"][number][] = [];
  match.watch((happened) => {
    const duel = match.game as DuelGame;
    const ended = happened.find((event) => event.type === "round-ended");
    if (!inPlay(duel) && !ended) return;
    const end = (duel.stopsAt === undefined ? duel.tick : duel.stopsAt - NOTICE) - duel.startedAt;
    events.push(...happened.map((event) => ({ tick: end, event })));
    states.push(duel);
    if (!ended) return;
    const middle = states.findLast(({ tick, startedAt }) => tick - startedAt <= end / 2) ?? duel;
    const halfway = middle.duellists.map(({ game }) => outlookOf(game).ticksLeft);
    rounds.push({ winner: ended.winner, seconds: secondsOf(end), halfway, events });
    [states, events] = [[], []];
  });
  const controllers = entrants.map((entrant, seat) => duelController(entrant, seat, seed));
  finish(playing(match, controllers));
  return { winner: (match.game as DuelGame).winner, rounds };
}

export function matches(seeds: readonly string[], entrants: readonly Entrant[], levelFor = duelLevel): Played[] {
  return seeds.map((seed) => play(levelFor(seed), entrants, seed));
}

/** A seat's events in a round. */
export function eventsOf({ events }: Round, seat: number): Round["events"] {
  return events.filter(({ event }) => "seat" in event && event.seat === seat);
}

/**
 * The seconds from the loser's last useful move to the round's end. A move is useful if the water went on to fill its
 * piece or, where `defence` counts, if it stopped a rock.
 */
export function idleSeconds(round: Round, defence: boolean): number[] {
  if (round.winner === "neither") return [];
  const laidAt = new Map<number, number>();
  let last = 0;
  for (const { tick, event } of eventsOf(round, 1 - round.winner)) {
    if (event.type === "laid") laidAt.set(event.square, tick);
    if (event.type === "filled") last = Math.max(last, laidAt.get(event.square) ?? 0);
    if (defence && (event.type === "blocked" || event.type === "cancelled")) last = tick;
  }
  return [round.seconds - secondsOf(last)];
}

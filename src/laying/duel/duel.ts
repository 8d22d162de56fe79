// A duel is a laying game for each seat, in lockstep. Its rules see seats, commands and ticks, and never who gives a command.
import type { Deal } from "../dealer.ts";
import { applyLaying } from "../game.ts";
import type { Level } from "../level.ts";
import { advanceLaying, ticksToNext } from "../water.ts";
import { COMBAT } from "./attack.ts";
import { CLASSIC_COMBAT } from "./classic.ts";
import { fire } from "./gauge.ts";
import {
  decideRound,
  firstRound,
  isDecided,
  paceOf,
  quickenings,
  resign,
  startRound,
  stopBoards,
  ticksToLimit,
  ticksToQuicken,
} from "./rounds.ts";
import {
  type Combat,
  type DuelCommand,
  type DuelEvent,
  type DuelGame,
  type Duellist,
  type DuelOutcome,
  inPlay,
  isRunning,
  type SeatTurn,
  takeIn,
  withDuellist,
} from "./state.ts";
import { USUAL_TERMS } from "./terms.ts";

export function startDuel(level: Level, deal: Deal): DuelGame {
  return firstRound({ level, terms: level.duel ?? USUAL_TERMS, deal });
}

function combatOf({ terms }: DuelGame): Combat {
  return terms.classic ? CLASSIC_COMBAT : COMBAT;
}

/** A command that makes no sense now returns the very same game. */
export function applyDuel(duel: DuelGame, { seat = 0, ...command }: DuelCommand): DuelOutcome {
  const events: DuelEvent[] = [];
  const before = duel.duellists[seat];
  const after = before && obey(before, command, { duel, seat, events });
  return { game: after === before ? duel : withDuellist(duel, seat, after), events };
}

function obey(duellist: Duellist, command: DuelCommand, now: SeatTurn): Duellist {
  const { duel } = now;
  if (command.type === "lay") return takeIn(duellist, applyLaying(duellist.game, command), combatOf(duel), now);
  if (command.type === "resign") return duel.winner === undefined ? resign(duellist, now) : duellist;
  if (!isRunning(duellist)) return duellist;
  if (command.type === "fire") return fire(duellist, now);
  const changes = command.type === "target" && command.policy !== duellist.policy;
  return changes ? { ...duellist, policy: command.policy } : duellist;
}

/** Lets `ticks` pass. It jumps from one happening to the next, so how the time is cut up never matters. */
export function advanceDuel(start: DuelGame, ticks: number): DuelOutcome {
  const events: DuelEvent[] = [];
  const until = start.tick + ticks;
  let duel = start;
  while (duel.winner === undefined && duel.tick < until) {
    if (duel.resumesAt !== undefined) duel = rest(duel, Math.min(until, duel.resumesAt), events);
    else {
      // The commands of this tick may have ended the round, or fired shots.
      duel = settled(duel, events);
      if (isLive(duel)) duel = play(combatOf(duel).exchange(duel, events), until, events);
    }
  }
  return { game: duel, events };
}

function rest(duel: DuelGame, tick: number, events: DuelEvent[]): DuelGame {
  return tick === duel.resumesAt ? startRound({ ...duel, tick }, events) : { ...duel, tick };
}

/** Whether any board can still move. */
function isLive(duel: DuelGame): boolean {
  return inPlay(duel) || duel.stopsAt !== undefined;
}

/** Decides the round if it is time to, and stops the boards once they have run out. */
function settled(before: DuelGame, events: DuelEvent[]): DuelGame {
  const { runOut } = combatOf(before);
  const duel = isDecided(before) ? decideRound(before, runOut, events) : before;
  return duel.tick === duel.stopsAt ? stopBoards(duel, runOut) : duel;
}

function play(before: DuelGame, until: number, events: DuelEvent[]): DuelGame {
  const combat = combatOf(before);
  const ticks = Math.min(until - before.tick, ticksToHappening(before));
  const moved = { ...before, tick: before.tick + ticks };
  const duellists = before.duellists.map((duellist, seat) =>
    isRunning(duellist)
      ? takeIn(duellist, advanceLaying(duellist.game, ticks), combat, { duel: moved, seat, events })
      : duellist,
  );
  // In a classic duel a leak ends the round before anything else can happen on its tick.
  const flowed = combat.runOut === 0 ? settled({ ...moved, duellists }, events) : { ...moved, duellists };
  if (!isLive(flowed)) return flowed;
  const duel = settled(combat.strike(flowed, events), events);
  return isLive(duel) && ticks === ticksToQuicken(before) ? quicken(duel, events) : duel;
}

function ticksToHappening(duel: DuelGame): number {
  const { tick, stopsAt = Number.POSITIVE_INFINITY } = duel;
  let ticks = Math.min(ticksToQuicken(duel), ticksToLimit(duel), stopsAt - tick);
  for (const { game, shots, incoming } of duel.duellists.filter(isRunning)) {
    ticks = Math.min(ticks, ticksToNext(game));
    if (shots.length > 0) ticks = Math.min(ticks, shots[0].arrivesAt - tick);
    if (incoming.length > 0) ticks = Math.min(ticks, incoming[0].landsAt - tick);
  }
  return ticks;
}

function quicken(duel: DuelGame, events: DuelEvent[]): DuelGame {
  events.push({ type: "quickened" });
  const duellists = duel.duellists.map((duellist, seat) => {
    if (!isRunning(duellist)) return duellist;
    const level = { ...duellist.game.level, pace: paceOf(duel, seat, quickenings(duel)) };
    return { ...duellist, game: { ...duellist.game, level } };
  });
  return { ...duel, duellists };
}

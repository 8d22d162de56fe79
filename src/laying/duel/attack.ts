// A shot is fired, flies for two seconds, and is marked on the board. Each rock that is not stopped lands, and shoves the water on.
import { ticksOf } from "../../pipes/ticks.ts";
import type { LayingEvent } from "../state.ts";
import { advanceLaying, outlookOf } from "../water.ts";
import { aim, sparesLine, withRocks } from "./aim.ts";
import { charged, strikesIn } from "./gauge.ts";
import { type Combat, type DuelGame, type Duellist, isRunning, type SeatTurn, takeIn, withDuellist } from "./state.ts";
import { NOTICE } from "./terms.ts";
import { drained, isTrapped, rusted, washed } from "./trail.ts";

/** The rocks of one shot land this far apart. */
const STAGGER = ticksOf(0.2);

export const COMBAT: Combat = {
  runOut: NOTICE,
  absorb,
  exchange,
  strike(duel, events) {
    const duellists = duel.duellists.map((duellist, seat) => {
      const now = { duel, seat, events };
      return isRunning(duellist) ? arrive(land(duellist, now), now) : duellist;
    });
    return { ...duel, duellists };
  },
};

function absorb(duellist: Duellist, happened: readonly LayingEvent[], now: SeatTurn): Duellist {
  const { terms } = now.duel;
  let { game, incoming } = duellist;
  for (const event of happened) {
    if (event.type === "filled") game = washed(game, event.square, now);
    if (event.type !== "laid") continue;
    const { square } = event;
    game = rusted(game, square, now);
    if (incoming.some((mark) => mark.square === square)) now.events.push({ type: "blocked", seat: now.seat, square });
    incoming = incoming.filter((mark) => mark.square !== square);
  }
  game = drained(game, terms.trail);
  // Nobody should have to sit and watch a round that is already lost.
  if (game.phase === "flowing" && !game.fast && isTrapped(game, terms.trail)) game = { ...game, fast: true };
  const strikes = strikesIn(game, happened);
  return strikes.reduce((before, strike) => charged(before, strike, now), { ...duellist, game, incoming });
}

function exchange(start: DuelGame): DuelGame {
  let duel = start;
  for (const [from, { fired }] of start.duellists.entries()) {
    if (fired.length === 0) continue;
    duel = withDuellist(duel, from, { ...duel.duellists[from], fired: [] });
    const seat = targetOf(start, from);
    if (seat === undefined) continue;
    const target = duel.duellists[seat];
    const shots = fired.map((rocks) => ({ from, rocks, arrivesAt: duel.tick + NOTICE }));
    duel = withDuellist(duel, seat, { ...target, shots: [...target.shots, ...shots], attacker: from });
  }
  return duel;
}

/** Marks the rocks of each shot that is due. */
function arrive(duellist: Duellist, now: SeatTurn): Duellist {
  const { tick, terms } = now.duel;
  if (duellist.shots[0]?.arrivesAt !== tick) return duellist;
  const [{ from, rocks }, ...shots] = duellist.shots;
  const marked = duellist.incoming.map(({ square }) => square);
  const targets = aim(duellist.game, marked, rocks - (terms.shields[now.seat] ?? 0));
  if (targets.length > 0) now.events.push({ type: "attacked", seat: from, target: now.seat, targets });
  const marks = targets.map((square, order) => ({ square, landsAt: tick + terms.warning + order * STAGGER }));
  const incoming = [...duellist.incoming, ...marks].sort((a, b) => a.landsAt - b.landsAt);
  return arrive({ ...duellist, shots, incoming }, now);
}

/** Drops the rocks that are due. The line may have moved since one was aimed, and then it misses. */
export function land(duellist: Duellist, now: SeatTurn): Duellist {
  if (duellist.incoming[0]?.landsAt !== now.duel.tick) return duellist;
  const [{ square }, ...incoming] = duellist.incoming;
  const lands = sparesLine(duellist.game, square);
  now.events.push({ type: lands ? "landed" : "dodged", seat: now.seat, square });
  const after = { ...duellist, incoming, game: withRocks(duellist.game, lands ? [square] : []) };
  return land(lands ? shoved(after, now) : after, now);
}

/** The water runs on as if time had passed, but none has. */
function shoved(duellist: Duellist, now: SeatTurn): Duellist {
  const { shove } = now.duel.terms;
  if (shove === 0 || duellist.game.phase !== "flowing") return duellist;
  now.events.push({ type: "shoved", seat: now.seat, square: duellist.game.head.square });
  const { game, events } = advanceLaying(duellist.game, shove);
  return takeIn(duellist, { game: { ...game, tick: duellist.game.tick }, events }, COMBAT, now);
}

/** The seat that a shot fired now would fly at. Ties go to the next round the table, which spreads the fire. */
export function targetOf({ duellists }: DuelGame, seat: number): number | undefined {
  const { policy, attacker } = duellists[seat];
  const others = duellists
    .map((_, step) => (seat + step) % duellists.length)
    .filter((other) => other !== seat && duellists[other].outAt === undefined);
  if (others.length < 2 || policy === "next") return others[0];
  if (policy === "attackers") return others.find((other) => other === attacker) ?? others[0];
  const leads = others.map((other) => outlookOf(duellists[other].game).ticksLeft);
  return others[leads.indexOf(policy === "leader" ? Math.max(...leads) : Math.min(...leads))];
}

/** The seats that have a shot in the air at this one, or would hit it if they fired now. */
export function attackersOf(duel: DuelGame, seat: number): number[] {
  const { duellists } = duel;
  return [...duellists.keys()].filter(
    (other) =>
      duellists[seat].shots.some(({ from }) => from === other) ||
      (duellists[other].outAt === undefined && targetOf(duel, other) === seat),
  );
}

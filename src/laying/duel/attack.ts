import type { Square } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { otherSeat, pairOf } from "../pair.ts";
import type { LayingEvent } from "../state.ts";
import { aim, mayLand, withRocks } from "./aim.ts";
import type { DuelEvent, DuelGame, Duellist, Strike } from "./state.ts";
import type { Terms } from "./terms.ts";

/** The good play among some events. */
export function strikesIn(events: readonly LayingEvent[], { joinsPerRock, crossRocks }: Terms): Strike[] {
  return events
    .flatMap((event): Strike[] => {
      if (event.type === "crossed") return [{ square: event.square, by: "cross", rocks: crossRocks }];
      if (event.type !== "linked") return [];
      return [{ square: event.square, by: "link-up", rocks: Math.floor(event.ahead.length / joinsPerRock) }];
    })
    .filter(({ rocks }) => rocks > 0);
}

/** Spends both seats' strikes at once. Each rock earned cancels one that is coming, or else is sent. */
export function exchange(duel: DuelGame, events: DuelEvent[]): DuelGame {
  if (duel.duellists.every(({ strikes }) => strikes.length === 0)) return duel;
  const defended = pairOf((seat) => cancel(duel.duellists[seat], seat, events));
  const duellists = pairOf((seat) => {
    const sender = otherSeat(seat);
    const receive = (target: Duellist, strike: Strike) => send(duel, sender, strike, target, events);
    return defended[sender].strikes.reduce(receive, { ...defended[seat], strikes: [] });
  });
  return { ...duel, duellists };
}

function cancel(duellist: Duellist, seat: number, events: DuelEvent[]): Duellist {
  const incoming = [...duellist.incoming];
  const strikes = duellist.strikes.map((strike) => {
    const targets = incoming.splice(0, strike.rocks).map(({ square }) => square);
    if (targets.length > 0) events.push({ type: "cancelled", seat, strike, targets });
    return { ...strike, rocks: strike.rocks - targets.length };
  });
  return { ...duellist, incoming, strikes };
}

function send(
  { tick, terms }: DuelGame,
  seat: number,
  strike: Strike,
  target: Duellist,
  events: DuelEvent[],
): Duellist {
  const random = new Random(target.dice);
  const marked = target.incoming.map(({ square }) => square);
  const targets: Square[] = [];
  while (targets.length < Math.min(strike.rocks, terms.mostRocks[seat])) {
    const square = aim(withRocks(target.game, [...marked, ...targets]), random);
    if (square === undefined) break;
    targets.push(square);
  }
  if (targets.length > 0) events.push({ type: "attacked", seat, strike, targets });
  const rocks = targets.map((square) => ({ square, landsAt: tick + terms.warning }));
  return { ...target, incoming: [...target.incoming, ...rocks], dice: random.state };
}

/** Drops the rocks that are due. The line may have moved since one was aimed, and then it misses. */
export function land(duellist: Duellist, seat: number, tick: number, events: DuelEvent[]): Duellist {
  const [rock, ...incoming] = duellist.incoming;
  if (rock?.landsAt !== tick) return duellist;
  const { square } = rock;
  const lands = mayLand(duellist.game, square);
  events.push({ type: lands ? "landed" : "dodged", seat, square });
  const game = lands ? withRocks(duellist.game, [square]) : duellist.game;
  return land({ ...duellist, game, incoming }, seat, tick, events);
}

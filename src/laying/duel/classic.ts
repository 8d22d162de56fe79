// How the two seats attacked in release 1.0, by which its stored duels replay and continue. Good play earns rocks at
// once. Each cancels one that is coming, or else is sent, aimed by dice.

import { type Square, stepsApart } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { trace } from "../flow.ts";
import { otherSeat, pairOf } from "../pair.ts";
import type { LayingEvent } from "../state.ts";
import { sparesLine, type WateredBoard, withRocks } from "./aim.ts";
import { land } from "./attack.ts";
import type { Combat, DuelEvent, DuelGame, Duellist, Strike } from "./state.ts";
import { CLASSIC_TERMS, type ClassicTerms } from "./terms.ts";

/** A rock is aimed at one of this many squares, the nearest to the end of the line. */
const SPREAD = 8;

const termsOf = ({ terms }: DuelGame) => terms.classic ?? CLASSIC_TERMS.classic;
const stateOf = ({ classic }: Duellist) => classic ?? { strikes: [], dice: 0 };

function withStrikes(duellist: Duellist, strikes: readonly Strike[]): Duellist {
  return { ...duellist, classic: { ...stateOf(duellist), strikes } };
}

export const CLASSIC_COMBAT: Combat = {
  runOut: 0,
  absorb: (duellist, happened, { duel }) =>
    withStrikes(duellist, [...stateOf(duellist).strikes, ...earned(happened, termsOf(duel))]),
  exchange,
  strike(before, events) {
    // A cross that fills just as a rock is due is in time to cancel it.
    const duel = exchange(before, events);
    return { ...duel, duellists: pairOf((seat) => land(duel.duellists[seat], { duel, seat, events })) };
  },
};

function earned(happened: readonly LayingEvent[], { joinsPerRock, crossRocks }: ClassicTerms): Strike[] {
  return happened
    .flatMap((event): Strike[] => {
      if (event.type === "crossed") return [{ square: event.square, by: "cross", worth: crossRocks }];
      if (event.type !== "linked") return [];
      return [{ square: event.square, by: "link-up", worth: Math.floor(event.ahead.length / joinsPerRock) }];
    })
    .filter(({ worth }) => worth > 0);
}

function exchange(duel: DuelGame, events: DuelEvent[]): DuelGame {
  if (duel.duellists.every((duellist) => stateOf(duellist).strikes.length === 0)) return duel;
  const defended = pairOf((seat) => cancel(duel.duellists[seat], seat, events));
  const duellists = pairOf((seat) => {
    const sender = otherSeat(seat);
    const receive = (target: Duellist, strike: Strike) => send(duel, sender, strike, target, events);
    return stateOf(defended[sender]).strikes.reduce(receive, withStrikes(defended[seat], []));
  });
  return { ...duel, duellists };
}

function cancel(duellist: Duellist, seat: number, events: DuelEvent[]): Duellist {
  const incoming = [...duellist.incoming];
  const strikes = stateOf(duellist).strikes.map((strike) => {
    const targets = incoming.splice(0, strike.worth).map(({ square }) => square);
    if (targets.length > 0) events.push({ type: "cancelled", seat, targets });
    return { ...strike, worth: strike.worth - targets.length };
  });
  return withStrikes({ ...duellist, incoming }, strikes);
}

function send(duel: DuelGame, seat: number, strike: Strike, target: Duellist, events: DuelEvent[]): Duellist {
  const random = new Random(stateOf(target).dice);
  const marked = target.incoming.map(({ square }) => square);
  const targets: Square[] = [];
  while (targets.length < Math.min(strike.worth, termsOf(duel).mostRocks[seat])) {
    const square = aimByDice(withRocks(target.game, [...marked, ...targets]), random);
    if (square === undefined) break;
    targets.push(square);
  }
  if (targets.length > 0) events.push({ type: "attacked", seat, target: otherSeat(seat), strike, targets });
  const rocks = targets.map((square) => ({ square, landsAt: duel.tick + duel.terms.warning }));
  return { ...target, incoming: [...target.incoming, ...rocks], classic: { strikes: [], dice: random.state } };
}

function aimByDice(board: WateredBoard, random: Random): Square | undefined {
  const end = trace(board, board.head).stop.from.square;
  const distance = (square: Square) => stepsApart(board.grid, square, end);
  const near: Square[] = [];
  for (const square of random.shuffle([...board.pieces.keys()]).sort((a, b) => distance(a) - distance(b))) {
    if (sparesLine(board, square) && near.push(square) === SPREAD) break;
  }
  return random.pick(near);
}

// One board for two is a laying game with a second hand. Like a duel, it never knows who gives a command.

import { type Deal, dealFor } from "../dealer.ts";
import { applyLaying, refusalAt, restingPlace, startLaying } from "../game.ts";
import { handOf, newHand } from "../hand.ts";
import { contested, type Level } from "../level.ts";
import { otherSeat, pairOf, SEATS } from "../pair.ts";
import { type Award, award, credit, scoreOf, type Tally } from "../score.ts";
import type { LayingGame, LayingOutcome } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { advanceLaying } from "../water.ts";
import {
  type Lay,
  type SharedCommand,
  type SharedEvent,
  type SharedGame,
  type SharedOutcome,
  seenBy,
} from "./state.ts";

/** Rivals get the same pieces, to be fair, and partners different ones, to have more choice. */
export function startShared(level: Level, deal: Deal): SharedGame {
  const against = level.players === "against";
  const game = startLaying(against ? contested(level) : level, deal);
  const second = newHand(level, against ? deal : dealFor(deal, 1, "partner"));
  return { ...game, hands: [handOf(game), second], tallies: [{}, {}], pending: [] };
}

/** A command that makes no sense now returns the very same game. */
export function applyShared(game: SharedGame, { seat = 0, ...command }: SharedCommand): SharedOutcome {
  if (!SEATS.includes(seat)) return { game, events: [] };
  if (command.type === "lay") {
    const { square, queue } = command;
    if (!game.queues[queue ?? 0]) return { game, events: [] };
    const why = refusalAt(seenBy(game, seat), square);
    if (why) return { game, events: [{ type: "refused", square, why, seat }] };
    return { game: { ...game, pending: [...game.pending, { seat, square, queue }] }, events: [] };
  }
  // Whoever led could otherwise hurry the game to its end.
  if (game.level.players === "against") return { game, events: [] };
  const { game: after, events } = applyLaying(game, command);
  return { game: after === game ? game : withOneTally(game, after), events };
}

export function advanceShared(start: SharedGame, ticks: number): SharedOutcome {
  if (ticks <= 0) return { game: start, events: [] };
  const events: SharedEvent[] = [];
  const game = settle(start, events);
  const flowed = advanceLaying(game, ticks);
  if (game.level.players === "against") return { game: payOwners(game, flowed, events), events };
  return { game: withOneTally(game, flowed.game), events: [...events, ...flowed.events] };
}

function withOneTally(game: SharedGame, after: LayingGame): SharedGame {
  return { ...game, ...after, tallies: [after.tally, after.tally] };
}

/** Lays the tick's pieces in an order that has nothing to do with seats: each seat's first by square, and so on. */
function settle(start: SharedGame, events: SharedEvent[]): SharedGame {
  if (start.pending.length === 0) return start;
  const place = ({ square }: Lay) => restingPlace(start, square);
  const [first, second] = pairOf((seat) => start.pending.filter((lay) => lay.seat === seat));
  const clashes = new Set(first.map(place).filter((square) => second.some((lay) => place(lay) === square)));
  for (const square of clashes) events.push({ type: "clashed", square });
  const turnOf = (lay: Lay) => Math.max(first.indexOf(lay), second.indexOf(lay));
  return start.pending
    .filter((lay) => !clashes.has(place(lay)))
    .sort((a, b) => turnOf(a) - turnOf(b) || a.square - b.square)
    .reduce((game: SharedGame, lay) => layFor(game, lay, events), { ...start, pending: [] });
}

function layFor(game: SharedGame, { seat, square, queue }: Lay, events: SharedEvent[]): SharedGame {
  const { game: after, events: happened } = applyLaying(seenBy(game, seat), { type: "lay", square, queue });
  for (const event of happened) events.push({ ...event, seat });
  const [laid] = happened;
  if (laid.type !== "laid") return game;
  const pieces = after.pieces.with(laid.square, { ...after.pieces[laid.square], owner: seat });
  const hands = pairOf((each) => (each === seat ? handOf(after) : game.hands[each]));
  const { tuning, players } = game.level;
  const unpaid = unpaidAwards(tuning, game.tallies[seat], laid.replaced ? tuning.replaceCost : 0);
  const tallyOf = (each: number): Tally =>
    each === seat || players === "together" ? after.tally : credit(game.tallies[each], unpaid);
  return seenBy({ ...game, ...after, pieces, hands, tallies: pairOf(tallyOf) }, 0);
}

/**
 * Scores the water's progress for two who play against each other. A pipe pays whoever laid it, and dry pipe costs its
 * owner. What the whole line would earn goes to neither.
 */
function payOwners(before: SharedGame, flowed: LayingOutcome, events: SharedEvent[]): SharedGame {
  const { game } = flowed;
  let { tallies } = before;
  const pay = (owner: number | undefined, awards: readonly Award[]) => {
    const earlier = tallies;
    tallies = pairOf((seat) => (seat === owner ? credit(earlier[seat], awards) : earlier[seat]));
  };
  for (const event of flowed.events) {
    if (event.type === "filled" || event.type === "crossed") {
      const { owner } = game.pieces[event.square];
      pay(owner, event.awards);
      events.push(owner === undefined ? { ...event, awards: [] } : { ...event, seat: owner });
    } else if (event.type === "leaked" || event.type === "drained") {
      const { tuning } = game.level;
      const dry = pairOf((seat) => dryPipesOf(game, seat));
      // Both debts are reckoned before either is passed on, so that neither seat gains by going first.
      const unpaid = pairOf((seat) => unpaidAwards(tuning, tallies[seat], tuning.unusedCost * dry[seat]));
      for (const seat of SEATS) pay(seat, award("unused", -tuning.unusedCost, dry[seat]));
      for (const seat of SEATS) pay(otherSeat(seat), unpaid[seat]);
      events.push({ ...event, awards: [] });
    } else if (event.type === "released") events.push(event);
  }
  return { ...before, ...game, cleared: false, tallies, tally: tallies[0] };
}

/** What a rival gets of a cost. A score stops at zero, so without this a player who had nothing could spoil for free. */
function unpaidAwards({ unpaidToRival }: Tuning, payer: Tally, cost: number): Award[] {
  return unpaidToRival ? award("unpaid", Math.max(0, cost - scoreOf(payer))) : [];
}

function dryPipesOf({ pieces, wet }: LayingGame, seat: number): number {
  return pieces.filter(({ owner }, square) => owner === seat && !wet[square]).length;
}

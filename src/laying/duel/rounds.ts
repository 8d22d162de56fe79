import { seedOf } from "../../pipes/random.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { startLaying } from "../game.ts";
import { contested } from "../level.ts";
import { leader, type Pair, pairOf, SEATS, type Winner } from "../pair.ts";
import { scoreOf } from "../score.ts";
import type { LayingGame } from "../state.ts";
import { paceOf } from "./pace.ts";
import { type DuelEvent, type DuelGame, type Duellist, matchScore, roundsWon } from "./state.ts";

/** Between rounds, to take in how the last one ended. */
export const REST = ticksOf(4);

/** Both seats' boards at the start of a round, counting from 1: the same level, deal and dice. */
export function freshDuellists(
  duel: Pick<DuelGame, "level" | "terms" | "deal">,
  round: number,
  banked: Pair<number>,
): Pair<Duellist> {
  const deal = seedOf(`round ${round} ${duel.deal}`);
  return pairOf((seat) => ({
    game: startLaying({ ...contested(duel.level), pace: paceOf(duel, seat, 0) }, deal),
    incoming: [],
    strikes: [],
    dice: seedOf(`rocks ${deal}`),
    banked: banked[seat],
  }));
}

export function startRound({ resumesAt: _, ...duel }: DuelGame, events: DuelEvent[]): DuelGame {
  const round = duel.winners.length + 1;
  const banked = pairOf((seat) => matchScore(duel.duellists[seat]));
  events.push({ type: "round-started", round });
  return { ...duel, duellists: freshDuellists(duel, round, banked) };
}

/** Stops both boards, once the water has stopped on either. */
export function endRound(duel: DuelGame, events: DuelEvent[]): DuelGame {
  const games = pairOf((seat) => duel.duellists[seat].game);
  const taker = roundWinner(games);
  events.push({ type: "round-ended", winner: taker });
  const duellists = pairOf((seat): Duellist => {
    const game: LayingGame = { ...games[seat], phase: "over", cleared: seat === taker };
    return { ...duel.duellists[seat], game, incoming: [], strikes: [] };
  });
  const ended = { ...duel, duellists, winners: [...duel.winners, taker] };
  const winner = matchWinner(ended);
  return winner === undefined ? { ...ended, resumesAt: duel.tick + REST } : { ...ended, winner };
}

/** If both leak on one tick, the higher score takes the round. */
function roundWinner(games: Pair<LayingGame>): Winner {
  const flowing = SEATS.find((seat) => games[seat].phase !== "over");
  return flowing ?? leader(pairOf((seat) => scoreOf(games[seat].tally)));
}

/** Drawn rounds could go on for ever, so a match has time for only two of them. */
function matchWinner(duel: DuelGame): Winner | undefined {
  const { roundsToWin } = duel.terms;
  const won = pairOf((seat) => roundsWon(duel, seat));
  return won.includes(roundsToWin) || duel.winners.length === 2 * roundsToWin + 1 ? leader(won) : undefined;
}

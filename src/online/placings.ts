import type { Match } from "../game/match.ts";
import { placesOf } from "../laying/duel/rounds.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { compare } from "../profile/tables.ts";
import { isRace } from "./contests.ts";
import type { Contest, FinalPlace } from "./messages.ts";

interface Finisher {
  readonly match: Match;
  readonly moved: boolean;
  readonly leftAt?: number;
}

/** How near a puzzle is to being solved, in per cent. */
export function progressOf({ rules, game }: Match): number {
  return Math.floor(100 * (rules.progress?.(game) ?? 0));
}

/** Where each seat came. Those who left come after those who stayed, and those who never moved come last. */
export function placingsOf(contest: Contest, seats: readonly Finisher[]): FinalPlace[] {
  const race = isRace(contest);
  const results = seats.map(({ match }, seat) => match.result(race ? 0 : seat));
  const ranks = seats.map(({ match, moved, leftAt = Number.MAX_SAFE_INTEGER }, seat) => {
    const { outcome, ticks } = results[seat];
    const idle = Number(!moved);
    // A duel's own rules know of resigning.
    if (contest === "duel") return [idle, placesOf(match.game as DuelGame)[seat]];
    return [
      idle,
      -leftAt,
      ...(race ? [-progressOf(match), outcome === "won" ? ticks : 0] : [Number(outcome === "lost")]),
    ];
  });
  const places = ranks.map((rank) => 1 + ranks.filter((other) => compare(other, rank) < 0).length);
  const shared = places.filter((place) => place === 1).length > 1;
  return results.map(({ outcome, score, ticks }, seat) => {
    const place = places[seat];
    const first = contest === "together" ? (outcome === "won" ? "won" : "lost") : shared ? "drawn" : "won";
    const time = race && outcome === "won" && { ticks };
    const left = seats[seat].leftAt !== undefined && { left: true };
    return { place, outcome: place > 1 ? "lost" : first, score, ...time, ...left };
  });
}

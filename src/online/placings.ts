import type { Match } from "../game/match.ts";
import type { TurningGame } from "../turning/game.ts";
import { wetting } from "../turning/water.ts";
import { isRace } from "./contests.ts";
import type { Contest, Placing } from "./messages.ts";

interface Finisher {
  readonly match: Match;
  readonly moved: boolean;
  readonly leftAt?: number;
}

/** How near a puzzle is to being solved, in per cent: the share of it that the water reaches. It gives no tile away. */
export function progressOf({ board, source, solved }: TurningGame): number {
  if (solved) return 100;
  const { depths } = wetting(board, source);
  const share =
    board.mode === "tap"
      ? Math.ceil((depths.findLastIndex((depth) => depth >= 0) + 1) / board.grid.width) / (board.grid.height + 1)
      : depths.filter((depth) => depth >= 0).length / board.tiles.filter(Boolean).length;
  return Math.min(99, Math.floor(100 * share));
}

/** Where each seat came. Those who left come after those who stayed, and those who never moved come last. */
export function placingsOf(contest: Contest, seats: readonly Finisher[]): Placing[] {
  const race = isRace(contest);
  const results = seats.map(({ match }, seat) => match.result(race ? 0 : seat));
  const ranks = seats.map(({ match, moved, leftAt = Number.POSITIVE_INFINITY }, seat) => {
    const { outcome, ticks } = results[seat];
    const own = race
      ? [-progressOf(match.game as TurningGame), outcome === "won" ? ticks : 0]
      : [Number(outcome === "lost")];
    return [Number(!moved), -Math.min(leftAt, Number.MAX_SAFE_INTEGER), ...own];
  });
  const places = ranks.map((rank) => 1 + ranks.filter((other) => comesBefore(other, rank)).length);
  const shared = places.filter((place) => place === 1).length > 1;
  return results.map(({ outcome, score, ticks }, seat) => {
    const place = places[seat];
    const first = contest === "together" ? (outcome === "won" ? "won" : "lost") : shared ? "drawn" : "won";
    const time = race && outcome === "won" && { ticks };
    const left = seats[seat].leftAt !== undefined && { left: true };
    return { place, outcome: place > 1 ? "lost" : first, score, ...time, ...left };
  });
}

function comesBefore(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((each, index) => each !== b[index]);
  return at >= 0 && a[at] < b[at];
}

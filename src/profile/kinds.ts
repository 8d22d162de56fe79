import type { Request } from "../catalog/request.ts";
import { type Mode, rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";

/** Lower is better: more points in a laying game; less time in a puzzle, and then fewer moves. */
export function standing(mode: Mode, { score, ticks }: Result): number[] {
  return rulesOf(mode).rankedBy === "points" ? [-score, 0] : [ticks, score];
}

/** The games that compete in one table. A custom board competes for none. */
export function kindOf(request: Request): string | undefined {
  if (request.challenge) return undefined;
  const { kind, level, scoring, queues = 1 } = request;
  switch (request.kind) {
    case "duel":
      return request.rival === "friend" ? undefined : `${kind} ${request.rival}`;
    case "run":
      // Only a run for one, and only under today's scoring, keeps records when it skips levels.
      if (level !== 1 && (request.players || !scoring)) return undefined;
      return [kind, level, scoring, queues, request.players].join();
    case "bonus":
    case "campaign":
      return [kind, level, scoring, queues].join();
    case "tap":
    case "route":
    case "net": {
      const { size, difficulty, wrap, walls, grid, outline, branching } = request;
      return [kind, size.width, size.height, difficulty, wrap, walls, grid, outline, branching].join();
    }
    default:
      return undefined;
  }
}

/** Orders two ranks: by their first numbers, then their second, and so on. */
export function compare(one: number[], other: number[]): number {
  return one.map((value, place) => value - other[place]).find(Boolean) ?? 0;
}

// Which results compete with each other, and how they rank.

import type { Request } from "../catalog/request.ts";
import type { Mode } from "../game/families.ts";
import { rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import type { Save } from "./save.ts";

/** A result that counts. Its `id` names its game, which holds the replay. */
export type Finish = Save["bests"][number];

/** The results of one kind of game, all assisted or all not. */
export interface Table {
  readonly key: string;
  /** The best first. */
  readonly top: readonly Finish[];
  /** In a puzzle, the latest results, oldest first. */
  readonly latest: readonly Finish[];
}

const MOST_TOP = 10;
const MOST_LATEST = 30;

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
    case "against":
    case "custom":
    case "practice":
    case "online":
    case "lesson":
    case "tutorial":
      return undefined;
  }
}

/** Lower is better: more points in a laying game; less time in a puzzle, and then fewer moves. */
export function standing(mode: Mode, { score, ticks }: Result): number[] {
  return rulesOf(mode).rankedBy === "points" ? [-score, 0] : [ticks, score];
}

/** Orders two ranks: by their first numbers, then their second, and so on. */
export function compare(one: number[], other: number[]): number {
  return one.map((value, place) => value - other[place]).find(Boolean) ?? 0;
}

export function tableOf({ request, assisted }: Pick<Finish, "request" | "assisted">): string {
  return `${kindOf(request)} ${assisted}`;
}

/** Not its id, since an import may give the same game a new one. */
export function identityOf(finish: Finish): string {
  return `${tableOf(finish)} ${finish.playedAt} ${finish.result.score} ${finish.result.ticks}`;
}

/** Lower is better. Of equal results, the one set first. */
export function rankOf({ request, result, playedAt }: Finish): number[] {
  return [...standing(request.mode, result), playedAt];
}

/** The table last played in comes first. */
export function tablesOf(finishes: readonly Finish[]): Table[] {
  const groups = new Map<string, Map<string, Finish>>();
  for (const finish of finishes.toSorted((one, other) => other.playedAt - one.playedAt)) {
    groups.set(tableOf(finish), (groups.get(tableOf(finish)) ?? new Map()).set(identityOf(finish), finish));
  }
  return [...groups].map(([key, group]) => {
    const all = [...group.values()];
    const isPuzzle = rulesOf(all[0].request.mode).rankedBy === "time";
    const top = all.toSorted((one, other) => compare(rankOf(one), rankOf(other))).slice(0, MOST_TOP);
    return { key, top, latest: isPuzzle ? all.slice(0, MOST_LATEST).reverse() : [] };
  });
}

/** The results that some table shows, in the order given. */
export function worthKeeping(finishes: Finish[]): Finish[] {
  const shown = new Set(tablesOf(finishes).flatMap(({ top, latest }) => [...top, ...latest]));
  return finishes.filter((finish) => shown.has(finish));
}

/** The mean time of the last `count` results, in ticks. Undefined until there are so many. */
export function averageOf({ latest }: Table, count: number): number | undefined {
  if (latest.length < count) return undefined;
  return latest.slice(-count).reduce((sum, { result }) => sum + result.ticks, 0) / count;
}

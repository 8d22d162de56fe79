// From what a player types or chooses to a request.

import type { Options } from "../formats/links/options.ts";
import type { Mode } from "../game/families.ts";
import type { Level } from "../laying/level.ts";
import { withQueues } from "../laying/level.ts";
import { ROUTE_SIZE } from "../laying/route/board.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import { atMostHard, NET_SIZE, TAP_SIZE, USUAL_BRANCHING } from "../turning/board.ts";
import type { Request, RequestOf } from "./request.ts";

/** The name of today's scoring, under which Rush and the Campaign keep their records. */
const SCORING = "planning";

/** The request for a mode with some options, and the usual value of each that is not given. */
export function requestFor(mode: Mode, seed: string, options: Options = {}): Request {
  const { level = 1, queues, players, difficulty = "easy", size } = options;
  const laying = { seed, scoring: SCORING, ...(queues && { queues }) };
  switch (mode) {
    case "rush":
      if (options.bonus) return { kind: "bonus", mode, ...laying };
      if (players === "against") return { kind: "against", mode, seed };
      return { kind: "run", mode, ...laying, level, ...(players && { players }) };
    case "campaign":
      return { kind: mode, mode, ...laying, level };
    case "duel":
      return { kind: mode, mode, seed, rival: options.rival ?? "friend", handicap: options.handicap ?? 0 };
    case "tap":
      return { kind: mode, mode, seed, size: size ?? TAP_SIZE, difficulty: atMostHard(difficulty) };
    case "route":
      return { kind: mode, mode, seed, size: size ?? ROUTE_SIZE, difficulty: atMostHard(difficulty) };
    case "net": {
      const { wrap = false, walls = 0, grid = "square", outline, branching = USUAL_BRANCHING } = options;
      const shape = { size: size ?? NET_SIZE, wrap, walls, grid, ...(outline && { outline }), branching };
      return { kind: mode, mode, seed, difficulty, ...shape };
    }
  }
}

/** A bonus round by itself, or the one that ends a chapter of the Campaign. */
export function bonusRequest(seed: string, chapter?: number): Request {
  return { kind: "bonus", mode: "rush", seed, scoring: SCORING, ...(chapter !== undefined && { chapter }) };
}

/** A level as it was asked for, for one player or two together, and the request with today's scoring. */
export function asAsked(
  request: RequestOf<"run" | "bonus" | "campaign">,
  level: Level,
): { board: Level; request: Request } {
  const { queues, players } = request;
  const board = { ...withQueues(level, queues), ...(players && { players }) };
  return { board, request: { ...request, scoring: SCORING } };
}

/** The same for a level of Rush, which takes no time to make. */
export function rushFor(request: RequestOf<"run" | "bonus">): { board: Level; request: Request } {
  const { kind, seed, level } = request;
  return asAsked(request, kind === "bonus" ? bonusLevel(seed) : rushLevel(seed, level));
}

/** The seed of one of a series of games or boards, counting from 1. The first has the seed itself. */
export function nthSeed(seed: string, number: number): string {
  return number > 1 ? `${seed}-${number}` : seed;
}

/** The first seeds of a series. */
export function seriesOf(seed: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => nthSeed(seed, index + 1));
}

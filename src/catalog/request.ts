import type { Request } from "../formats/saves/save.ts";
import type { Board, Mode } from "../game/families.ts";
import { type Level, withQueues } from "../laying/level.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import type { Work } from "../pipes/work.ts";
import { generateNet, NET_SIZE } from "../turning/net/generate.ts";
import { USUAL_BRANCHING } from "../turning/net/tree.ts";
import { generateTap, TAP_SIZE } from "../turning/tap/generate.ts";
import { campaignLevel } from "./campaign.ts";
import { dailyNet } from "./daily-net.ts";

export const DAILY_MODES = ["rush", "tap", "net"] as const;

const DAILY_PUZZLE = { size: { width: 9, height: 9 }, difficulty: "medium" } as const;

export function dailyRequest(mode: Mode, daily: NonNullable<Request["daily"]>): Request {
  const net = mode === "net" && dailyNet(daily.date);
  return { mode, seed: `daily ${daily.date}`, daily, ...(mode === "rush" ? {} : DAILY_PUZZLE), ...net };
}

/** The board asked for, and the request with its defaults filled in and the difficulty that it really has. */
export function* boardFor(asked: Request): Work<{ board: Board; request: Request }> {
  const { mode, seed, level = 1, difficulty = "easy", wrap = false, walls = 0 } = asked;
  if (mode === "duel") return { board: duelLevel(seed, asked.handicap), request: asked };
  if (asked.players === "against") return { board: againstLevel(seed), request: asked };
  if (mode === "rush" || mode === "campaign") {
    const board = withQueues(levelFor(asked), asked.queues);
    return {
      board: { ...board, ...(asked.players && { players: asked.players }) },
      request: scored({ ...asked, level }),
    };
  }
  const size = asked.size ?? (mode === "tap" ? TAP_SIZE : NET_SIZE);
  if (mode === "tap") {
    return { board: yield* generateTap({ seed, size, difficulty }), request: { ...asked, size, difficulty } };
  }
  const made = yield* generateNet({ ...asked, size, difficulty, wrap, walls });
  // What the first release did not have is left out at its default, so that such a game is stored as it was then.
  const { grid, branching, ...rest } = asked;
  const later = {
    ...(grid && grid !== "square" && { grid }),
    ...((branching ?? USUAL_BRANCHING) !== USUAL_BRANCHING && { branching }),
  };
  return { board: made.board, request: { ...rest, ...later, size, wrap, walls, difficulty: made.difficulty } };
}

function levelFor({ mode, seed, level = 1, bonus }: Request): Level {
  if (mode === "campaign") return campaignLevel(level);
  return bonus ? bonusLevel(seed) : rushLevel(seed, level);
}

/** A request for Rush or the Campaign as it is kept in the records today. */
export function scored({ queues, ...request }: Request): Request {
  return { ...request, ...(queues === 2 && { queues }), scoring: "planning" };
}

/** Whether a game is a Rush run, in which each level cleared leads to another. */
export function isRun({ mode, custom, bonus, players }: Request): boolean {
  return mode === "rush" && !custom && !bonus && players !== "against";
}

/** The seed of one of a series of games or boards, counting from 1. The first has the seed itself. */
export function nthSeed(seed: string, number: number): string {
  return number > 1 ? `${seed}-${number}` : seed;
}

/** The first seeds of a series. */
export function seriesOf(seed: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => nthSeed(seed, index + 1));
}

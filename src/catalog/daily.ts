// The game of each mode that everyone plays on a date.

import type { Options } from "../formats/links/options.ts";
import type { Mode } from "../game/families.ts";
import { offered } from "../game/families.ts";
import { ROUTE_SIZE } from "../laying/route/board.ts";
import { gridOn, meshOf } from "../pipes/mesh.ts";
import { requestFor } from "./boards.ts";
import type { Day, Request, RequestOf } from "./request.ts";

export const DAILY_MODES = offered({ rush: true, tap: true, net: true, route: true, campaign: false, duel: false });

const DAILY_PUZZLE = { size: { width: 9, height: 9 }, difficulty: "medium" } as const;

/** From Sunday: the week climbs to a hard weekend. */
const ROUTE_WEEK = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"] as const;

const day = (difficulty: Options["difficulty"], side: number, options: Options = {}): Options => ({
  difficulty,
  size: { width: side, height: side },
  ...options,
});

/** Two weeks from a Monday, so that all nine tilings come round. Each climbs from about 36 tiles to about 190. */
const DAYS: readonly Options[] = [
  day("easy", 6),
  day("medium", 7, { grid: "snubsquare" }),
  day("medium", 8, { grid: "hexagonal", wrap: true }),
  day("hard", 7, { grid: "octagonal" }),
  day("hard", 10, { wrap: true }),
  day("expert", 10, { grid: "cube" }),
  day("expert", 17, { grid: "hexagonal", outline: "heart" }),

  day("easy", 7, { grid: "hexagonal", outline: "hexagon" }),
  day("medium", 9, { outline: "ring" }),
  day("medium", 8, { grid: "triangular", wrap: true }),
  day("hard", 7, { grid: "rhombitrihexagonal" }),
  day("hard", 10, { grid: "trihexagonal", wrap: true }),
  day("expert", 10, { grid: "etrat" }),
  day("expert", 14, { wrap: true }),
];

const MONDAY = Date.parse("2024-01-01");
const DAY = 24 * 60 * 60 * 1000;

/** The kind of Net for a date, YYYY-MM-DD. */
export function dailyNet(date: string): Options {
  return DAYS.at(((Date.parse(date) - MONDAY) / DAY) % DAYS.length) as Options;
}

export function dailyRequest(mode: Mode, daily: Day): Request {
  const route = { size: ROUTE_SIZE, difficulty: ROUTE_WEEK[new Date(daily.date).getUTCDay()] };
  const options = mode === "route" ? route : { ...DAILY_PUZZLE, ...(mode === "net" && dailyNet(daily.date)) };
  return { ...(requestFor(mode, `daily ${daily.date}`, options) as RequestOf<"run" | "tap" | "net" | "route">), daily };
}

/** A Daily Net on squares, as hard and with about as many tiles, for a face that cannot draw the day's tiling. */
export function standInFor(request: RequestOf<"net">): Request {
  const { grid, size, wrap, daily, outline: _, ...alike } = request;
  const side = Math.round(Math.sqrt(meshOf(gridOn(grid, size, wrap)).count));
  return {
    ...alike,
    wrap,
    grid: "square",
    size: { width: side, height: side },
    daily: daily && { ...daily, standIn: true },
  };
}

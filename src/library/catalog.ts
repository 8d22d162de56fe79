// The boards that the game itself plays.

import { requestFor } from "../catalog/boards.ts";
import { campaignLevel as designedLevel } from "../catalog/campaign.ts";
import { CAMPAIGN_LENGTH } from "../catalog/chapters.ts";
import { DAILY_MODES, dailyRequest } from "../catalog/daily.ts";
import { isDate } from "../catalog/dates.ts";
import { boardFor } from "../catalog/making.ts";
import { GENERATED_MODES, readOptions } from "../formats/links/options.ts";
import { readChoice, readWhole, refuse } from "../formats/parsing/value.ts";
import type { Sharing } from "../laying/pair.ts";
import { bonusLevel } from "../laying/rush.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import type { TilingName } from "../pipes/tilings.ts";
import { finish } from "../pipes/work.ts";
import type { NetDifficulty, Outline } from "../turning/board.ts";
import { type AnyBoard, type Board, type Level, type RouteBoard, toLibrary } from "./board.ts";

export interface GenerateOptions {
  seed: string;
  level?: number;
  queues?: 1 | 2;
  players?: Sharing;
  size?: string;
  /** Only Net has `expert`. */
  difficulty?: NetDifficulty;
  wrap?: boolean;
  walls?: number;
  grid?: TilingName;
  outline?: Outline;
  branching?: number;
}

/** The board that `spillway generate` prints for these options. */
export function generate(mode: "route", options: GenerateOptions): RouteBoard;
export function generate(mode: "rush" | "tap" | "net", options: GenerateOptions): Board;
export function generate(mode: string, options: GenerateOptions): AnyBoard {
  const kind = readChoice({ name: "the mode", text: mode }, GENERATED_MODES);
  const { seed, ...asked } = readOptions(kind, { ...options }, "generate");
  if (seed === undefined) throw new TypeError("generate needs a seed, which may be any text.");
  return toLibrary(finish(boardFor(requestFor(kind, seed, asked))).board);
}

export function campaignLevel(number: number): Level {
  return toLibrary(designedLevel(readWhole({ name: "the level", text: String(number) }, 1, CAMPAIGN_LENGTH))) as Level;
}

/** The board that everyone plays on a date, given as YYYY-MM-DD. For Rush it is the run's first level. */
export function dailyBoard(mode: "route", date: string): RouteBoard;
export function dailyBoard(mode: "rush" | "tap" | "net", date: string): Board;
export function dailyBoard(mode: string, date: string): AnyBoard {
  const kind = readChoice({ name: "the mode", text: mode }, DAILY_MODES);
  return toLibrary(finish(boardFor(dailyRequest(kind, { date: readDate(date), zone: 0 }))).board);
}

/** The seed with which `startRun` and `runRush` play the Daily Rush of a date. */
export function dailySeed(date: string): string {
  return dailyRequest("rush", { date: readDate(date), zone: 0 }).seed;
}

export function bonusBoard(seed: string): Level {
  return toLibrary(bonusLevel(seed)) as Level;
}

/** `handicap` is steps of help for the second seat, or below 0 for the first. */
export function duelBoard(seed: string, options: { handicap?: number } = {}): Level {
  return toLibrary(duelLevel(seed, readOptions("duel", { ...options }, "play").handicap)) as Level;
}

function readDate(text: string): string {
  return typeof text === "string" && isDate(text)
    ? text
    : refuse({ name: "the date", text: String(text) }, "a day written YYYY-MM-DD");
}

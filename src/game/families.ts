// The one place that knows which family a mode belongs to.
import type { DuelCommand, DuelEvent, DuelGame } from "../laying/duel/state.ts";
import type { Level } from "../laying/level.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { RouteCommand, RouteEvent, RouteGame } from "../laying/route/game.ts";
import type { SharedCommand, SharedEvent } from "../laying/shared/state.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningCommand, TurningEvent, TurningGame } from "../turning/game.ts";
import { DUEL_RULES } from "./duel-rules.ts";
import { LAYING_RULES } from "./laying-rules.ts";
import { ROUTE_RULES } from "./route-rules.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { TURNING_RULES } from "./turning-rules.ts";

export type Board = Level | RouteBoard | Puzzle;
export type AnyGame = LayingGame | DuelGame | RouteGame | TurningGame;
export type Command = SharedCommand | DuelCommand | RouteCommand | TurningCommand;
export type GameEvent = SharedEvent | DuelEvent | RouteEvent | TurningEvent;

export type Mode = Board["mode"];
export type Family = "laying" | "duel" | "route" | "turning";
export type AnyRules = Rules<Board, AnyGame, Command, GameEvent, Scene>;

const FAMILIES: Record<Mode, Family> = {
  rush: "laying",
  campaign: "laying",
  duel: "duel",
  route: "route",
  tap: "turning",
  net: "turning",
};
const RULES: Record<Family, AnyRules> = {
  laying: LAYING_RULES,
  duel: DUEL_RULES,
  route: ROUTE_RULES,
  turning: TURNING_RULES,
};

export const MODES = Object.keys(FAMILIES) as readonly Mode[];
export const ALL_RULES = Object.values(RULES);

/**
 * The names that a table says yes to, in its order. Whatever offers only some modes lists them so, and the type checker
 * then asks it about a new one.
 */
export function offered<const Table extends Record<Mode, boolean>>(table: Table) {
  type Name = { [Key in keyof Table]: Table[Key] extends true ? Key : never }[keyof Table];
  return (Object.keys(table) as (keyof Table)[]).filter((name): name is Name => table[name] === true);
}

export function familyOf(mode: Mode): Family {
  return FAMILIES[mode];
}

export function rulesOf(mode: Mode): AnyRules {
  return RULES[familyOf(mode)];
}

/** Whether a board is played against the water, with pieces that are dealt. Any other is a puzzle. */
export function isLevel(board: Board): board is Level {
  return rulesOf(board.mode).deals;
}

/** Whether a board is made of tiles to turn. Any other has pieces, and squares to lay them on. */
export function isTurning(board: Board): board is Puzzle {
  return familyOf(board.mode) === "turning";
}

/** A board as one player would have it, without what makes it a game for two. */
export function forOne<Drawn extends Board>(board: Drawn): Drawn {
  if (!isLevel(board)) return board;
  const { players: _, duel, ...level } = board;
  return { ...level, mode: duel ? "rush" : level.mode } as Drawn;
}

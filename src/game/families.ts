// The one place that knows which family a mode belongs to.
import type { DuelEvent, DuelGame } from "../laying/duel/state.ts";
import type { Level } from "../laying/level.ts";
import type { SharedCommand, SharedEvent } from "../laying/shared/state.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningCommand, TurningEvent, TurningGame } from "../turning/game.ts";
import { DUEL_RULES } from "./duel-rules.ts";
import { LAYING_RULES } from "./laying-rules.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { TURNING_RULES } from "./turning-rules.ts";

export type Board = Level | Puzzle;
export type Game = LayingGame | DuelGame | TurningGame;
export type Command = SharedCommand | TurningCommand;
export type GameEvent = SharedEvent | DuelEvent | TurningEvent;

export type Mode = Board["mode"];
export type Family = "laying" | "duel" | "turning";
export type AnyRules = Rules<Board, Game, Command, GameEvent, Scene>;

const FAMILIES: Record<Mode, Family> = {
  rush: "laying",
  campaign: "laying",
  duel: "duel",
  tap: "turning",
  net: "turning",
};
const RULES: Record<Family, AnyRules> = { laying: LAYING_RULES, duel: DUEL_RULES, turning: TURNING_RULES };

export const MODES = Object.keys(FAMILIES) as readonly Mode[];
export const ALL_RULES = Object.values(RULES);

export function familyOf(mode: Mode): Family {
  return FAMILIES[mode];
}

export function rulesOf(mode: Mode): AnyRules {
  return RULES[familyOf(mode)];
}

export function isLevel(board: Board): board is Level {
  return familyOf(board.mode) !== "turning";
}

/** A board as one player would have it, without what makes it a game for two. */
export function forOne<Drawn extends Board>(board: Drawn): Drawn {
  if (!isLevel(board)) return board;
  const { players: _, duel, ...level } = board;
  return { ...level, mode: duel ? "rush" : level.mode } as Drawn;
}

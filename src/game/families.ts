// The one place that knows which family a mode belongs to.
import type { Level } from "../laying/level.ts";
import type { LayingCommand, LayingEvent, LayingGame } from "../laying/state.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningCommand, TurningEvent, TurningGame } from "../turning/game.ts";
import { LAYING_RULES } from "./laying-rules.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { TURNING_RULES } from "./turning-rules.ts";

export type Board = Level | Puzzle;
export type Game = LayingGame | TurningGame;
export type Command = LayingCommand | TurningCommand;
export type GameEvent = LayingEvent | TurningEvent;

export type Mode = Board["mode"];
export type Family = "laying" | "turning";
export type AnyRules = Rules<Board, Game, Command, GameEvent, Scene>;

const FAMILIES: Record<Mode, Family> = { rush: "laying", campaign: "laying", tap: "turning", net: "turning" };
const RULES: Record<Family, AnyRules> = { laying: LAYING_RULES, turning: TURNING_RULES };

export const MODES = Object.keys(FAMILIES) as readonly Mode[];
export const ALL_RULES = Object.values(RULES);

function familyOf(mode: Mode): Family {
  return FAMILIES[mode];
}

export function rulesOf(mode: Mode): AnyRules {
  return RULES[familyOf(mode)];
}

export function isLevel(board: Board): board is Level {
  return familyOf(board.mode) === "laying";
}

import type { Request } from "../formats/saves/save.ts";
import { type Mode, rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";

/** Lower is better: more points in a laying game; less time in a puzzle, and then fewer moves. */
export function standing(mode: Mode, { score, ticks }: Result): number[] {
  return rulesOf(mode).rankedBy === "points" ? [-score, 0] : [ticks, score];
}

/** The games that compete in one table. A custom board competes for none. */
export function kindOf({
  mode,
  custom,
  challenge,
  level = 1,
  size,
  difficulty = "easy",
  wrap,
  walls,
  grid,
  outline,
  branching,
  players,
  rival,
  scoring,
  queues = 1,
  bonus,
}: Request): string | undefined {
  if (custom || challenge || players === "against") return undefined;
  if (mode === "duel") return typeof rival === "number" ? `${mode} ${rival}` : undefined;
  if (players) return level === 1 ? `${mode} ${players}` : undefined;
  if (scoring) return [bonus ? "bonus" : `${mode} ${level}`, scoring, queues].join();
  // The first release kept no records of a run that skipped levels.
  if (mode === "rush") return level === 1 ? mode : undefined;
  if (mode === "campaign") return `${mode} ${level}`;
  return [mode, size?.width, size?.height, difficulty, wrap ?? false, walls ?? 0, grid, outline, branching].join();
}

/** Orders two ranks: by their first numbers, then their second, and so on. */
export function compare(one: number[], other: number[]): number {
  return one.map((value, place) => value - other[place]).find(Boolean) ?? 0;
}

import type { Mode } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import { secondsOf } from "../pipes/ticks.ts";

const RUSH_POINTS = [1, 5000, 20_000, 50_000, 100_000];
const TAP_SECONDS = [240, 120, 60, 30];
const REASONING_SECONDS = [600, 300, 180, 90];

/** A Daily result out of five, to show at a glance. Any solved puzzle has one. */
export function gradeOf(mode: Mode, { score, ticks }: Result): number {
  if (mode === "rush") return RUSH_POINTS.filter((least) => score >= least).length;
  return 1 + (mode === "tap" ? TAP_SECONDS : REASONING_SECONDS).filter((most) => secondsOf(ticks) <= most).length;
}

/**
 * A puzzle in a pack earns its second star within half again its par, and its third within par. Help costs both, and a
 * puzzle whose par is not known cannot be held to it.
 */
export function puzzleStars(moves: number, par = moves, assisted = false): number {
  return assisted ? 1 : 1 + [Math.ceil(par * 1.5), par].filter((most) => moves <= most).length;
}

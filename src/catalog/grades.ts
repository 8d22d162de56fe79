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

/** The most moves that earn a puzzle in a pack its second and third star. */
function movesForStars(par: number): [number, number] {
  return [Math.ceil(par * 1.5), par];
}

/** Help costs all but the first star. A puzzle whose par is not known cannot be held to it. */
export function puzzleStars(moves: number, par: number | undefined, assisted: boolean): number {
  return assisted ? 1 : 1 + movesForStars(par ?? moves).filter((most) => moves <= most).length;
}

import { type Mode, rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import type { Size } from "../pipes/grid.ts";
import { secondsOf } from "../pipes/ticks.ts";

/** Making it takes longer than a frame, so a game's first screen, whose numbers need no commas, does without. */
let numbers: Intl.NumberFormat | undefined;

export function prepareNumbers(): Intl.NumberFormat {
  numbers ??= new Intl.NumberFormat("en");
  return numbers;
}

export function points(score: number): string {
  return Number.isInteger(score) && Math.abs(score) < 1000 ? String(score) : prepareNumbers().format(score);
}

export function signed(score: number): string {
  return score > 0 ? `+${points(score)}` : points(score);
}

/** Such as "2:05" or "1:02:05". */
export function duration(ticks: number): string {
  const seconds = Math.floor(secondsOf(ticks));
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number) => String(count % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

/** Such as "1:05.3": close times differ by tenths. */
export function exactTime(ticks: number): string {
  return `${duration(ticks)}.${Math.floor(secondsOf(ticks * 10)) % 10}`;
}

export function counted(count: number, noun: string): string {
  return `${points(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function starCount(earned: number, most = 3): string {
  return `${earned} of ${counted(most, "star")}`;
}

const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};

/** Such as "a, b and c". */
export function listed(words: readonly string[], joint: "and" | "or" = "and"): string {
  lists[joint] ??= new Intl.ListFormat("en-GB", { type: joint === "and" ? "conjunction" : "disjunction" });
  return lists[joint].format(words);
}

export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function resultLine(mode: Mode, { score, ticks }: Result, assisted: boolean): string {
  const figures =
    rulesOf(mode).rankedBy === "time" ? `${duration(ticks)}, ${counted(score, "move")}` : counted(score, "point");
  return assisted ? `${figures}, assisted` : figures;
}

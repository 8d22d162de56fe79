import type { Mode } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import type { TilingName } from "../pipes/tilings.ts";
import { dateName } from "./dates.ts";
import { counted, resultLine } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";
import { TILING_WORDS } from "./titles.ts";

export type DailyResult = Result & { readonly assisted: boolean; readonly late: boolean; readonly standIn?: boolean };

export const DAILY = {
  back: "Back to the Daily",
  title: "Daily",
  today: (date: string) => `${dateName(date, "longDay")}. The same games for everyone, and your first try counts.`,
  past: "A game begun after its day is marked so, and is no part of a streak.",
  late: "Played late: it is marked so, and is no part of a streak.",
  newDay: "A new day has begun.",
  standIn: {
    title: "A stand-in for the day's Net",
    why: (tiling: TilingName) =>
      `The day's Net is on ${TILING_WORDS[tiling]}, which only the page can draw. Here is one as hard, on squares.`,
    counts: "It keeps your streak, but is not the board that others play.",
    play: "Play the stand-in",
  },
  begun: "In progress",
  open: "Not played yet",
  copy: "Copy results",
  tables: "Today's tables",
  month: "Month",
  key: { done: "On the day", late: "Late" },
  toCome: "Still to come",
  streak: (standing: string, days: number) => (days > 0 ? `${standing}; streak ${days}` : standing),
};

export function dailyLine(mode: Mode, result: DailyResult): string {
  return `${resultLine(mode, result, result.assisted)}${result.late ? ", late" : ""}${result.standIn ? ", stand-in" : ""}`;
}

/** What a day of the calendar holds, for a screen reader and for the line under it. */
export function dayLine(results: readonly (readonly [Mode, DailyResult])[]): string {
  const played = results.map(([mode, { late }]) => `${MODE_NAMES[mode]}${late ? " late" : ""}`);
  return played.join(", ") || DAILY.open;
}

interface Boast {
  readonly date: string;
  /** Each with its grade out of five. */
  readonly results: readonly (readonly [Mode, DailyResult, number])[];
  readonly streak: number;
  readonly address?: string;
  /** A terminal may have no emoji to show. */
  readonly plain: boolean;
}

/** A few lines for a chat: figures only, so that they give no board away. */
export function boastText({ date, results, streak, address, plain }: Boast): string {
  const [full, empty, fire] = plain ? ["■", "□", ""] : ["🟦", "⬜", "🔥 "];
  const lines = results.map(
    ([mode, result, grade]) =>
      `${full.repeat(grade)}${empty.repeat(5 - grade)} ${MODE_NAMES[mode]}: ${dailyLine(mode, result)}`,
  );
  return [
    `Spillway Daily, ${dateName(date, "day")}`,
    ...lines,
    ...(streak > 1 ? [`${fire}${counted(streak, "day")} in a row`] : []),
    ...(address ? [`${address}#mode=daily`] : []),
  ].join("\n");
}

import type { Menu } from "../../app/menus/menu.ts";
import { RESULT } from "../../messages/result.ts";
import { bold, style } from "../palette.ts";
import type { Line, Span } from "../screen.ts";

const BAR = 14;

/** A result's stars beside their thresholds, how near a loss came, and whether it is a new best. */
export function verdictLines({ stars, verdict = {} }: Menu): Line[] {
  const { thresholds = [], reach, best } = verdict;
  const star = (at: number): Span[] => {
    const won = at < (stars ?? 0);
    const words = `${thresholds[at] ? ` ${thresholds[at]}` : ""}${at < 2 ? "  " : ""}`;
    return [
      [won ? "★" : "☆", won ? bold("accent") : style("muted")],
      [words, style(won ? "text" : "muted")],
    ];
  };
  const full = Math.round((reach?.fraction ?? 0) * BAR);
  const lines: (Line | undefined)[] = [
    stars === undefined ? undefined : [0, 1, 2].flatMap(star),
    reach && [
      ["━".repeat(full), style("water")],
      ["┄".repeat(BAR - full), style("faint")],
      [` ${reach.text}`, style("text")],
    ],
    best ? [[` ${RESULT.best} `, bold("page", "coach")]] : undefined,
  ];
  return lines.filter((line) => line !== undefined);
}

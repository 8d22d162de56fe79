import type { Menu } from "../../app/menus/menu.ts";
import { RESULT } from "../../messages/result.ts";
import { bold, style } from "../palette.ts";
import { lineWidth, type TextLine } from "../screen.ts";

const BAR = 14;

/** A result's stars beside their thresholds, how near a loss came, and whether it is a new best. */
export function highlightLines({ stars, mostStars, highlights = {} }: Menu, width: number): TextLine[] {
  const { thresholds = [], reach, best } = highlights;
  /** In one row if they fit, or else one above another. */
  const abreast = (parts: TextLine[]): TextLine[] => {
    const row = parts.flatMap((part, at): TextLine => [[at > 0 ? "  " : "", style("text")], ...part]);
    return lineWidth(row) <= width ? [row] : parts;
  };
  const longest = Math.max(0, ...thresholds.map(({ length }) => length));
  const star = (won: boolean, threshold?: string): TextLine => [
    [won ? "★" : "☆", won ? bold("accent") : style("muted")],
    [threshold ? ` ${threshold.padEnd(longest)}` : "", style(won ? "text" : "muted")],
  ];
  const full = Math.round((reach?.fraction ?? 0) * BAR);
  const bar: TextLine = [
    ["━".repeat(full), style("water")],
    ["┄".repeat(BAR - full), style("faint")],
  ];
  const badge: TextLine = [[` ${RESULT.best} `, bold("page", "coach")]];
  return [
    ...(stars === undefined
      ? []
      : abreast([0, 1, 2].slice(0, mostStars).map((at) => star(at < stars, thresholds[at])))),
    ...(reach ? abreast([bar, [[reach.text, style("text")]]]) : []),
    ...(best ? [badge] : []),
  ];
}

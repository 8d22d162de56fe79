import type { Menu } from "../../app/menus/menu.ts";
import { RESULT } from "../../messages/result.ts";
import { bold, style } from "../palette.ts";
import { abreast, barLine, lineWidth, type TextLine } from "../text.ts";

const BAR = 14;

/** A result's stars beside their thresholds, how near a loss came, and whether it is a new best. */
export function highlightLines({ stars, mostStars, highlights = {} }: Menu, width: number): TextLine[] {
  const { thresholds = [], reach, best } = highlights;
  /** In one row if they fit, or else one above another. */
  const fitted = (parts: TextLine[]) => (lineWidth(abreast(parts, 2)) <= width ? [abreast(parts, 2)] : parts);
  const longest = Math.max(0, ...thresholds.map(({ length }) => length));
  const star = (won: boolean, threshold?: string): TextLine => [
    [won ? "★" : "☆", won ? bold("accent") : style("muted")],
    [threshold ? ` ${threshold.padEnd(longest)}` : "", style(won ? "text" : "muted")],
  ];
  const badge: TextLine = [[` ${RESULT.best} `, bold("page", "coach")]];
  return [
    ...(stars === undefined ? [] : fitted([0, 1, 2].slice(0, mostStars).map((at) => star(at < stars, thresholds[at])))),
    ...(reach ? fitted([barLine(reach.fraction, BAR, "water"), [[reach.text, style("text")]]]) : []),
    ...(best ? [badge] : []),
  ];
}

// Measuring, cutting and laying out text by the columns that it takes.

import { eastAsianWidth } from "get-east-asian-width";
import type { Action } from "../app/controls/keys.ts";
import { printable } from "../formats/parsing/text.ts";
import { BLANK, bold, type CellColour, type CellStyle, style } from "./palette.ts";

/** Latin letters and the game's own signs: one character to a column, with no need to look anything up. */
const SIMPLE = /^[ -~¡-¬®-ɏ‐-‧›←-↕≈─-◼★☆⠀-⣿]*$/;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

let segmenter: Intl.Segmenter | undefined;

/** What each column of a line holds. A wide character is followed by "", and nothing is left that could command. */
export function cellsOf(text: string): string[] {
  if (isSimple(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(printable(text.replaceAll("\t", " ")))].flatMap(({ segment }) => {
    if (/^[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u.test(segment)) return [];
    const wide = eastAsianWidth(segment.codePointAt(0) ?? 0) === 2 || /\p{Emoji_Presentation}|\ufe0f/u.test(segment);
    return wide ? [segment, ""] : [segment];
  });
}

export function widthOf(text: string): number {
  return cellsOf(text).length;
}

/** How many cells fit in `width` columns without cutting a wide character in two. */
function fitting(cells: readonly string[], width: number): number {
  return cells[width] === "" ? width - 1 : width;
}

export function shortened(text: string, width: number): string {
  const cells = cellsOf(text);
  if (cells.length <= width) return text;
  return width < 1 ? "" : `${cells.slice(0, fitting(cells, width - 1)).join("")}…`;
}

export function padded(text: string, width: number): string {
  const short = shortened(text, width);
  return short + " ".repeat(Math.max(0, width - widthOf(short)));
}

export function centred(text: string, width: number): string {
  const spare = Math.max(0, width - widthOf(text));
  return " ".repeat(spare >> 1) + text + " ".repeat(spare - (spare >> 1));
}

/** Breaks at spaces where it can. `width` is at least 2. */
export function wrapped(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const cells = cellsOf(paragraph);
    const lines: string[] = [];
    for (let at = 0; at < cells.length; ) {
      const ahead = cells.slice(at, at + width + 1);
      const space = ahead.length > width ? ahead.lastIndexOf(" ") : -1;
      const length = space > 0 ? space : fitting(ahead, width);
      lines.push(ahead.slice(0, length).join(""));
      at += space > 0 ? length + 1 : length;
    }
    return lines;
  });
}

/** What a click on some text means: an action, a menu's item (or with `by` a step of its value), or a seek. */
export type ClickTarget =
  { readonly action: Action } | { readonly item: number; readonly by?: 1 | -1 } | { seek: true };

/** Text that `runsOn` fills its row and carries on in the next, as one line that the terminal itself has wrapped. */
export type TextSpan = readonly [text: string, style: CellStyle, target?: ClickTarget, runsOn?: boolean];

export type TextLine = readonly TextSpan[];

export function lineWidth(line: TextLine): number {
  return line.reduce((sum, [text]) => sum + widthOf(text), 0);
}

export function gap(width: number): TextSpan {
  return [" ".repeat(Math.max(0, width)), BLANK];
}

/** Some lines as one, with so many columns between each and the next. */
export function abreast(parts: readonly TextLine[], between: number): TextLine {
  return parts.flatMap((part, at) => (at > 0 ? [gap(between), ...part] : part));
}

export function paragraph(text: string, width: number, pen: CellStyle): TextLine[] {
  return wrapped(text, width).map((line) => [[line, pen]]);
}

/** A muted label and its bold figure, with room before them. */
export function labelled(label: string, figure: string): TextLine {
  return [
    [`  ${label} `, style("muted")],
    [figure, bold("text")],
  ];
}

/** A length of pipe, full for a `fraction` of the way. */
export function barLine(fraction: number, width: number, ink: CellColour): TextLine {
  const full = Math.round(fraction * width);
  return [
    ["━".repeat(full), style(ink)],
    ["┄".repeat(width - full), style("faint")],
  ];
}

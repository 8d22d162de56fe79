import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../formats/parsing/text.ts";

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

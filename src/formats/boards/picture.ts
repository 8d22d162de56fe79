import type { Size, Square } from "../../pipes/grid.ts";
import { expected, FormatError, type TextPlace } from "../parsing/error.ts";
import { headerOn } from "../parsing/headers.ts";
import { checkSize, type Limit } from "../parsing/limits.ts";
import { characterAt, type Span } from "../parsing/lines.ts";

/** The rows of a board, one character to a square. */
export interface Picture<Held> extends Size {
  readonly squares: Held[];
  placeOf(square: Square): TextPlace;
}

/** The characters that a picture may use: what each stands for, and how to say so when one is wrong. */
export interface Alphabet<Held> {
  read(row: string, at: number): Held | undefined;
  readonly wanted: string;
  /** A sentence to add about one wrong character. */
  advice?(character: string): string | undefined;
}

/** Reads the rest of a section. `above` is where to complain if there is nothing there. */
export function readPicture<Held>(
  lines: Iterable<Span>,
  alphabet: Alphabet<Held>,
  limit: Limit,
  above: TextPlace,
): Picture<Held> {
  const rows: Span[] = [];
  const squares: Held[] = [];
  for (const row of lines) {
    const { text } = row;
    if (headerOn(row)) throw expected('a row of the board, or "---" before another board', text, row);
    for (let at = 0; at < text.length; at++) {
      const held = alphabet.read(text, at);
      if (held === undefined) {
        const wrong = characterAt(row, at);
        throw expected(alphabet.wanted, wrong.text, wrong, alphabet.advice?.(wrong.text));
      }
      if (at === limit.side) checkSize({ width: text.length, height: 1 }, limit, characterAt(row, at));
      squares.push(held);
    }
    checkSize({ width: 1, height: rows.push(row) }, limit, row);
    checkRow(text.length, rows[0].text.length, characterAt(row, Math.min(text.length, rows[0].text.length)));
  }
  if (rows.length === 0) throw new FormatError("expected the rows of a board after these headers.", above);
  const width = rows[0].text.length;
  const placeOf = (square: Square) => characterAt(rows[Math.floor(square / width)], square % width);
  return { width, height: rows.length, squares, placeOf };
}

/** Every row must be as long as the first. */
export function checkRow(length: number, width: number, place: TextPlace): void {
  if (length === width) return;
  throw new FormatError(`expected a row as long as the first, which is ${width}, but found ${length}.`, place);
}

export function writeGlyphRows({ width, height }: Size, draw: (square: Square) => string, between = ""): string {
  const columns = [...Array(width).keys()];
  const row = (y: number) => columns.map((x) => draw(y * width + x)).join(between);
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join("");
}

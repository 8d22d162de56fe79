import { sidesOf } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";
import { FormatError } from "../parsing/error.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { readId } from "./id.ts";

// The tiles of a Net ID without its size: on one line if the board is square, or else a line to a row.

/** Fewer digits than this may well be a title, such as "2026" or "Cafe". */
const LEAST_TILES = 9;

const isHex = ({ text }: Span) => /^["']?[\da-f][\da-fvh \t]*["']?$/i.test(text);
const signsOf = ({ text }: Span) => text.replace(/[\s"']/g, "");
const countOf = (signs: string) => signs.replace(/[vh]/gi, "").length;

/** Whether the rest of a section is nothing but hex digits. */
export function isBareHex(lines: Lines): boolean {
  let signs = "";
  for (const line of lines.fork()) {
    if (!isHex(line)) return false;
    if (signs.length < 3 * LEAST_TILES) signs += signsOf(line);
  }
  return countOf(signs) >= LEAST_TILES || (countOf(signs) > 1 && isWholeBoard(signs));
}

export function readBareHex(lines: Lines, start: Span): NetBoard[] {
  const rows = Array.from(lines, signsOf);
  const read = (width: number, height: number, signs: string) =>
    readId({ ...start, text: `${width}x${height}:${signs}` });
  const sideOf = (signs: string) => Math.sqrt(countOf(signs));
  if (rows.every(isWholeBoard)) return rows.map((row) => read(sideOf(row), sideOf(row), row));
  const [all, width] = [rows.join(""), countOf(rows[0])];
  if (rows.length > 1 && rows.every((row) => countOf(row) === width)) return [read(width, rows.length, all)];
  if (Number.isInteger(sideOf(all))) return [read(sideOf(all), sideOf(all), all)];
  const advice = 'Put its size first, as in "5x3:".';
  throw new FormatError(`these ${countOf(all)} hex digits do not make a square board. ${advice}`, start);
}

/** A square of tiles with just the ends that join them all with no loop, which a mere row seldom has. */
function isWholeBoard(signs: string): boolean {
  const count = countOf(signs);
  if (!Number.isInteger(Math.sqrt(count))) return false;
  let ends = 0;
  for (const sign of signs) ends += sidesOf(Number.parseInt(sign, 16) || 0).length;
  return ends === 2 * (count - 1);
}

import { sidesOf } from "../../pipes/side.ts";
import type { Reading } from "../boards/puzzle-text.ts";
import { flatOrWrapping } from "../boards/readings.ts";
import { FormatError } from "../parsing/error.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { readId, tilesIn } from "./id.ts";

// The tiles of a Net ID without its size: on one line if the board is square, or else a line to a row.

/** Fewer digits than this may well be a title, such as "2026" or "Cafe". */
const LEAST_TILES = 9;

const isHex = ({ text }: Span) => /^["']?[\da-f][\da-fvh \t]*["']?$/i.test(text);
const signsOf = ({ text }: Span) => text.replace(/[\s"']/g, "");

/** Whether the rest of a section is nothing but hex digits. */
export function isBareHex(lines: Lines): boolean {
  let signs = "";
  for (const line of lines.fork()) {
    if (!isHex(line)) return false;
    if (signs.length < 3 * LEAST_TILES) signs += signsOf(line);
  }
  return tilesIn(signs) >= LEAST_TILES || (tilesIn(signs) > 1 && isWholeBoard(signs));
}

export function readBareHex(lines: Lines, start: Span): Reading[] {
  const rows = Array.from(lines, signsOf);
  const read = (width: number, height: number, signs: string) =>
    flatOrWrapping((wrap) => readId({ ...start, text: `${width}x${height}${wrap ? "w" : ""}:${signs}` }));
  const sideOf = (signs: string) => Math.sqrt(tilesIn(signs));
  if (rows.every(isWholeBoard)) return rows.map((row) => read(sideOf(row), sideOf(row), row));
  const [all, width] = [rows.join(""), tilesIn(rows[0])];
  if (rows.length > 1 && rows.every((row) => tilesIn(row) === width)) return [read(width, rows.length, all)];
  if (Number.isInteger(sideOf(all))) return [read(sideOf(all), sideOf(all), all)];
  const advice = 'Put its size first, as in "5x3:".';
  throw new FormatError(`these ${tilesIn(all)} hex digits do not make a square board. ${advice}`, start);
}

/** A square of tiles with just the ends that join them all with no loop, which a mere row seldom has. */
function isWholeBoard(signs: string): boolean {
  const count = tilesIn(signs);
  if (!Number.isInteger(Math.sqrt(count))) return false;
  let ends = 0;
  for (const sign of signs) ends += sidesOf(Number.parseInt(sign, 16) || 0).length;
  return ends === 2 * (count - 1);
}

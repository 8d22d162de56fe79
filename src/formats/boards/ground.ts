// What the text of a level and of a Route have in common: the picture, its tunnels, a name and a note.

import type { LayingBoard, Level } from "../../laying/level.ts";
import type { Piece } from "../../laying/piece.ts";
import { tunnelledGrid, tunnelsOf } from "../../laying/tunnels.ts";
import type { Grid } from "../../pipes/grid.ts";
import type { TextPlace } from "../parsing/error.ts";
import { FormatError } from "../parsing/error.ts";
import type { Header, Headers } from "../parsing/headers.ts";
import { headerOn, itemsOf } from "../parsing/headers.ts";
import { BOARD_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { printable } from "../parsing/text.ts";
import { readWhole, refuse } from "../parsing/value.ts";
import type { Alphabet, Picture } from "./picture.ts";
import { readPicture } from "./picture.ts";

const SOURCE = /[\^>v<]/i;

/** The rows of a laying board. In ASCII a row of nothing but `-` looks like a divider, and is told apart here. */
export function levelRows(lines: Lines): Span[] {
  const rows: Span[] = [];
  for (;;) {
    for (const row of lines) if (rows.push(row) > BOARD_LIMIT.side) return rows;
    const { divider } = lines;
    if (!divider || !isRow(divider, rows, lines.fork())) return rows;
    rows.push(divider);
    lines.advance();
  }
}

/** It is a row if it is as wide as the board, and cannot be standing between two boards. */
function isRow(dashes: Span, above: readonly Span[], ahead: Lines): boolean {
  const width = dashes.text.length;
  if (above.length > BOARD_LIMIT.side || above.some(({ text }) => text.length !== width)) return false;
  if (!above.some(({ text }) => SOURCE.test(text))) return true;
  do ahead.advance();
  while (ahead.divider?.text === dashes.text);
  // At the very end, the usual three dashes are a divider, as are any under a board that is not in ASCII.
  if (!ahead.next) return width > 3 && above.some(({ text }) => /[-|+]/.test(text));
  const goesOn = (row: Span) => row.text.length === width && !headerOn(row) && /^[-.#|+\w─│└┌┐┘┼]+$/.test(row.text);
  for (const row of ahead) if (!goesOn(row) || SOURCE.test(row.text)) return false;
  return true;
}

/** The picture, and the tunnels round it. */
export function readGround(
  headers: Headers,
  drawn: readonly Span[],
  legend: Alphabet<Piece>,
  start: TextPlace,
): LayingBoard {
  const picture = readPicture(drawn, legend, BOARD_LIMIT, start);
  checkSource(picture);
  const tunnels = (key: string, count: number) =>
    headers.take(key, (header) => [...new Set(Array.from(itemsOf(header), (item) => readWhole(item, 0, count - 1)))]);
  const rows = tunnels("tunnel-rows", picture.height) ?? [];
  const columns = tunnels("tunnel-columns", picture.width) ?? [];
  return { grid: tunnelledGrid(picture, { rows, columns }), pieces: picture.squares };
}

function checkSource({ squares, placeOf }: Picture<Piece>): void {
  const [first, second] = squares.flatMap(({ kind }, square) => (kind === "source" ? [placeOf(square)] : []));
  if (second) throw new FormatError(`expected one source, and there is already one on line ${first.line}.`, second);
  if (first) return;
  throw new FormatError(
    'expected a source (^ > v <) on this board, or "mode: tap" or "mode: net" above it.',
    placeOf(0),
  );
}

export function tunnelHeaders(grid: Grid): [string, string][] {
  const { rows, columns } = tunnelsOf(grid);
  return [
    ["tunnel-rows", rows.join(" ")],
    ["tunnel-columns", columns.join(" ")],
  ];
}

export function readTitles(headers: Headers): Pick<Level, "name" | "note"> {
  const words = (key: string, most: number) => headers.take(key, (header) => readWords(header, most));
  const name = words("name", 80) || words("title", 80);
  const note = words("note", 240);
  return { ...(name && { name }), ...(note && { note }) };
}

function readWords(header: Header, most: number): string {
  return header.text.length <= most ? oneLine(header.text) : refuse(header, `at most ${most} characters long`);
}

export function titleHeaders({ name, note }: Pick<Level, "name" | "note">): [string, string][] {
  return [
    ["name", oneLine(name)],
    ["note", oneLine(note)],
  ];
}

function oneLine(text = ""): string {
  return printable(text.replace(/[\t\n]/g, " ")).trim();
}

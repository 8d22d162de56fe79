import type { Board } from "../../game/families.ts";
import { coordinates, type Grid, type Size, squareAt } from "../../pipes/grid.ts";
import { EAST, type Mask, type Side, SOUTH } from "../../pipes/side.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import type { Puzzle } from "../../turning/board.ts";
import { FormatError, type TextPlace, unlessFaulty } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import type { Limit } from "../parsing/limits.ts";
import { BOARD_LIMIT, NET_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { tidyLine } from "../parsing/text.ts";
import { readChoice, readWhole, readYes, refuse } from "../parsing/value.ts";
import { glyphOf, maskAt } from "./glyph.ts";
import type { Picture } from "./picture.ts";
import { type Alphabet, readPicture, writeGlyphRows } from "./picture.ts";
import { readTiling, writeTiling } from "./tiling-text.ts";
import { addWall, type DraftGrid, hasWall } from "./walls.ts";

/** Each wall is listed once, by the square to its west or north. */
const WALLS = [
  ["walls-east", EAST],
  ["walls-south", SOUTH],
] as const;

// A puzzle has no name, but a title written as a header should not stop it being read.
export const TAP_KEYS = ["mode", "tap", "drain", "name", "title", "note"];
const SHARED_KEYS = ["mode", "wrap", "grid", "name", "title", "note"];
export const NET_KEYS = [...SHARED_KEYS, ...WALLS.map(([key]) => key), "size"];

const LONGEST_COMMENT = 2000;

const TILES: Alphabet<Mask> = { read: maskAt, wanted: 'a tile (─ │ └ ┌ ┐ ┘ ┼ ╵ ╶ ╷ ╴ ├ ┬ ┤ ┴) or "."' };

export interface Reading<Read extends Board = Board> {
  readonly board: Read;
  /** The text did not say that the board wraps, but it has a solution only if it does. */
  readonly wrapInferred?: true;
}

/** One way to read a text. It throws a FormatError if the text makes no sense that way. */
export type Reader = () => Puzzle;

/** Chooses among the ways to read a text: those without wrapping, the `usual` one among them, and those with. */
export type Chooser = (readers: readonly Reader[], usual: Reader, wrapping: readonly Reader[]) => Reading<Puzzle>;

export function readTap(headers: Headers, lines: Lines, start: TextPlace, choose: Chooser): Reading {
  headers.allow(TAP_KEYS, "tap");
  const ends = ["tap", "drain"].map((key) => ({ key, header: headers.take(key, (header) => header) }));
  return readDrawing(lines, BOARD_LIMIT, start, false, choose, ({ width, height, squares }) => {
    const [tap, drain] = ends.map(({ key, header }) => {
      if (header) return readWhole(header, 0, width - 1);
      throw new FormatError(`expected a line "${key}: X" above this board, giving the ${key}'s column from 0.`, start);
    });
    return { mode: "tap", grid: { width, height, wrap: false }, tiles: new Uint8Array(squares), tap, drain };
  });
}

/** With `mayWrap`, a board that does not say that it wraps may yet turn out to. */
export function readNet(headers: Headers, lines: Lines, start: TextPlace, mayWrap: boolean, choose: Chooser): Reading {
  headers.allow(NET_KEYS, "net");
  const wrap = headers.take("wrap", readYes) ?? false;
  const tiling = headers.take("grid", (header) => readChoice(header, TILING_NAMES)) ?? "square";
  const comment = commentFrom(headers.take("note", ({ text }) => text));
  if (tiling !== "square") {
    headers.allow([...SHARED_KEYS, "size"], tiling);
    return { board: { ...readTiling(lines, tiling, wrap, headers.take("size", readSize), start), ...comment } };
  }
  const stated = headers.take("size", (header) => ({ header, ...readSize(header) }));
  const walls = WALLS.map(([key, side]) => ({ header: headers.take(key, (header) => header), side }));
  return readDrawing(lines, NET_LIMIT, start, mayWrap, choose, ({ width, height, squares }, wraps) => {
    const grid = { width, height, wrap: wrap || wraps };
    if (stated && (stated.width !== width || stated.height !== height)) {
      refuse(stated.header, `${width}x${height}, as the picture is`);
    }
    for (const { header, side } of walls) if (header) readWalls(header, grid, side);
    return { mode: "net", grid, tiles: new Uint8Array(squares), ...comment };
  });
}

/**
 * Reads a puzzle's picture, in which a space may be a hole. Then its rows are as the eye sees them, and not each pushed
 * to the left as an unevenly indented picture's are.
 */
function readDrawing(
  lines: Lines,
  limit: Limit,
  start: TextPlace,
  mayWrap: boolean,
  choose: Chooser,
  puzzleOf: (picture: Picture<Mask>, wraps: boolean) => Puzzle,
): Reading {
  const rows: Span[] = [];
  for (const row of lines) if (rows.push(row) > limit.side) break;
  const reader = (drawn: Span[], wraps: boolean) => () => puzzleOf(readPicture(drawn, TILES, limit, start), wraps);
  const seen = withHoles(rows, limit);
  const ways = seen ? [seen, rows] : [rows];
  // A short row by itself is more likely a slip, unless the board is solved with holes at its end.
  const hasSpaces = rows.some(({ text, column }) => text.includes(" ") || column !== rows[0].column);
  const usual = seen && hasSpaces && !unlessFaulty(reader(rows, false)) ? seen : rows;
  return choose(
    ways.map((drawn) => reader(drawn, false)),
    reader(usual, false),
    mayWrap ? ways.map((drawn) => reader(drawn, true)) : [],
  );
}

/** The rows with a full stop for each space, from the leftmost tile to the rightmost. Undefined if that adds none. */
function withHoles(rows: readonly Span[], limit: Limit): Span[] | undefined {
  // Whoever writes some holes as full stops writes them all so.
  if (rows.some(({ text }) => /[^─-╿ ]/.test(text) && !/[─-╿] +[─-╿]/.test(text))) return undefined;
  const left = Math.min(...rows.map(({ column }) => column));
  const width = Math.max(...rows.map(({ column, text }) => column + text.length)) - left;
  if (width > 2 * limit.side) return undefined;
  const padded = rows.map(({ text, column }) => (" ".repeat(column - left) + text).padEnd(width));
  if (!padded.some((text) => text.includes(" "))) return undefined;
  // A space after every tile only spreads the picture out: as holes, they would leave no two columns touching.
  const isSpread = padded.every((text) => /^(. )*.$/.test(text));
  const holed = padded.map((text) => (isSpread ? text.replace(/(.) /g, "$1") : text).replaceAll(" ", "."));
  return rows.map(({ line }, at) => ({ text: holed[at], line, column: left }));
}

function readSize(header: Header): Size {
  const [, width, height] = (/^(\d{1,9}) ?[x×] ?(\d{1,9})$/i.exec(header.text) ?? []).map(Number);
  return width && height ? { width, height } : refuse(header, "WIDTHxHEIGHT");
}

function readWalls(header: Header, grid: DraftGrid, side: Side): void {
  for (const item of itemsOf(header, /[^\s;]+/g)) {
    const [, x, y] = (/^(\d+),(\d+),?$/.exec(item.text) ?? []).map(Number);
    if (x < grid.width && y < grid.height) addWall(grid, squareAt(grid, x, y), side);
    else refuse(item, `squares written X,Y, from 0,0 to ${grid.width - 1},${grid.height - 1}`);
  }
}

export function writePuzzle(board: Puzzle): string {
  const { grid, tiles } = board;
  const own =
    board.mode === "tap"
      ? writeHeaders([
          ["tap", board.tap],
          ["drain", board.drain],
        ])
      : writeHeaders([
          ["grid", grid.tiling],
          ["size", grid.tiling && `${grid.width}x${grid.height}`],
          ["wrap", grid.wrap && "yes"],
          ...WALLS.map(([key, side]) => [key, !grid.tiling && writeWalls(grid, side)] as const),
          ["note", commentFrom(board.comment).comment],
        ]);
  const picture = grid.tiling ? writeTiling(grid, tiles) : writeGlyphRows(grid, (square) => glyphOf(tiles[square]));
  return `mode: ${board.mode}\n${own}${picture}`;
}

function writeWalls(grid: Grid, side: Side): string {
  const walled = [...(grid.walls?.keys() ?? [])].filter((square) => hasWall(grid, square, side));
  return walled.map((square) => coordinates(grid, square).join()).join(" ");
}

/** A Net's comment as one safe line, to spread into a board. One that is too long is cut, and never costs the board. */
export function commentFrom(text = ""): { comment?: string } {
  const comment = tidyLine(text.slice(0, LONGEST_COMMENT));
  return comment ? { comment } : {};
}

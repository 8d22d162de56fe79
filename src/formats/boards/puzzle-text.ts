import { coordinates, type Grid, squareAt } from "../../pipes/grid.ts";
import { EAST, type Mask, type Side, SOUTH } from "../../pipes/side.ts";
import type { NetBoard, Puzzle, TapBoard } from "../../turning/board.ts";
import { FormatError, type Place } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { BOARD_LIMIT, NET_LIMIT } from "../parsing/limits.ts";
import type { Lines } from "../parsing/lines.ts";
import { readWhole, readYes, refuse } from "../parsing/value.ts";
import { glyphOf, maskAt } from "./glyph.ts";
import { type Alphabet, readPicture, writePicture } from "./picture.ts";
import { addWall, type DraftGrid, hasWall } from "./walls.ts";

/** Each wall is listed once, by the square to its west or north. */
const WALLS = [
  ["walls-east", EAST],
  ["walls-south", SOUTH],
] as const;

// A puzzle has no name, but a title written as a header should not stop it being read.
export const TAP_KEYS = ["mode", "tap", "drain", "name", "title", "note"];
export const NET_KEYS = ["mode", "wrap", ...WALLS.map(([key]) => key), "name", "title", "note"];

const TILES: Alphabet<Mask> = { read: maskAt, wanted: 'a tile (─ │ └ ┌ ┐ ┘ ┼ ╵ ╶ ╷ ╴ ├ ┬ ┤ ┴) or "."' };

export function readTap(headers: Headers, lines: Lines, start: Place): TapBoard {
  headers.allow(TAP_KEYS, "tap");
  const { width, height, squares } = readPicture(lines, TILES, BOARD_LIMIT, start);
  const [tap, drain] = ["tap", "drain"].map((key) => {
    const column = headers.take(key, (header) => readWhole(header, 0, width - 1));
    if (column !== undefined) return column;
    throw new FormatError(`expected a line "${key}: X" above this board, giving the ${key}'s column from 0.`, start);
  });
  return { mode: "tap", grid: { width, height, wrap: false }, tiles: new Uint8Array(squares), tap, drain };
}

export function readNet(headers: Headers, lines: Lines, start: Place): NetBoard {
  headers.allow(NET_KEYS, "net");
  const wrap = headers.take("wrap", readYes) ?? false;
  const { width, height, squares } = readPicture(lines, TILES, NET_LIMIT, start);
  const grid = { width, height, wrap };
  for (const [key, side] of WALLS) headers.take(key, (header) => readWalls(header, grid, side));
  return { mode: "net", grid, tiles: new Uint8Array(squares) };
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
          ["wrap", grid.wrap && "yes"],
          ...WALLS.map(([key, side]) => [key, writeWalls(grid, side)] as const),
        ]);
  return `mode: ${board.mode}\n${own}${writePicture(grid, (square) => glyphOf(tiles[square]))}`;
}

function writeWalls(grid: Grid, side: Side): string {
  const walled = [...(grid.walls?.keys() ?? [])].filter((square) => hasWall(grid, square, side));
  return walled.map((square) => coordinates(grid, square).join()).join(" ");
}

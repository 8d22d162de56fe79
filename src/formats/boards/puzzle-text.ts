import { coordinates, type Grid, type Size, squareAt } from "../../pipes/grid.ts";
import { EAST, type Mask, type Side, SOUTH } from "../../pipes/side.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import type { NetBoard, Puzzle, TapBoard } from "../../turning/board.ts";
import { FormatError, type Place } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { BOARD_LIMIT, NET_LIMIT } from "../parsing/limits.ts";
import type { Lines } from "../parsing/lines.ts";
import { readChoice, readWhole, readYes, refuse } from "../parsing/value.ts";
import { commentFrom } from "./comment.ts";
import { glyphOf, maskAt } from "./glyph.ts";
import { type Alphabet, readPicture, writePicture } from "./picture.ts";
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
  const tiling = headers.take("grid", (header) => readChoice(header, TILING_NAMES)) ?? "square";
  const comment = commentFrom(headers.take("note", ({ text }) => text));
  if (tiling !== "square") {
    headers.allow([...SHARED_KEYS, "size"], tiling);
    return { ...readTiling(lines, tiling, wrap, headers.take("size", readSize), start), ...comment };
  }
  const { width, height, squares } = readPicture(lines, TILES, NET_LIMIT, start);
  const grid = { width, height, wrap };
  headers.take("size", (header) => {
    const size = readSize(header);
    if (size.width !== width || size.height !== height) refuse(header, `${width}x${height}, as the picture is`);
  });
  for (const [key, side] of WALLS) headers.take(key, (header) => readWalls(header, grid, side));
  return { mode: "net", grid, tiles: new Uint8Array(squares), ...comment };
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
  const picture = grid.tiling ? writeTiling(grid, tiles) : writePicture(grid, (square) => glyphOf(tiles[square]));
  return `mode: ${board.mode}\n${own}${picture}`;
}

function writeWalls(grid: Grid, side: Side): string {
  const walled = [...(grid.walls?.keys() ?? [])].filter((square) => hasWall(grid, square, side));
  return walled.map((square) => coordinates(grid, square).join()).join(" ");
}

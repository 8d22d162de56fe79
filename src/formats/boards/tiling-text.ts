// The tiles of a Net on any tiling but squares. A line is a row of units, and a word is a tile: the numbers of its open
// sides, clockwise from the top, or "." for a hole. The numbers after a slash are its walled sides.
import { type Grid, type Size, type Square, wallsOf } from "../../pipes/grid.ts";
import { gridOn, type Mesh, meshOf, slotsOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import { TILINGS, type TilingName } from "../../pipes/tilings.ts";
import type { NetBoard } from "../../turning/board.ts";
import { expected, FormatError, type TextPlace } from "../parsing/error.ts";
import { headerOn } from "../parsing/headers.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import { type Lines, nextWord, type Span } from "../parsing/lines.ts";
import { addWall, type DraftGrid } from "./walls.ts";

const WORD = /[^\s,;]+/g;
const TILE = /^(\.|[1-8]{1,8})(?:\/([1-8]{1,8}))?$/;

/** Each mask as a word. */
const WORDS = Array.from({ length: 256 }, (_, mask) =>
  "12345678".replace(/./g, (side, at) => ((mask >> at) & 1 ? side : "")),
);

/** Reads the rest of a section. The nominal `size` may be left out where it is just the columns and rows. */
export function readTiling(
  lines: Lines,
  name: TilingName,
  wrap: boolean,
  size: Size | undefined,
  start: TextPlace,
): NetBoard {
  const rows = rowsOf(lines, start);
  if (!size && TILINGS[name].units) {
    throw new FormatError(`expected a line "size: WxH" above this board, which a ${name} grid needs.`, start);
  }
  const columns = Math.ceil((rows[0].text.match(WORD)?.length ?? 0) / slotsOf(name).length);
  const grid: DraftGrid = gridOn(name, size ?? { width: columns, height: rows.length }, wrap);
  checkSize(grid, NET_LIMIT, start);
  const mesh = meshOf(grid);
  if (rows.length !== mesh.rows) {
    const wanted = `${mesh.rows} rows for a ${grid.width}x${grid.height} ${name} board`;
    throw new FormatError(`expected ${wanted}, but found ${rows.length}.`, rows[mesh.rows] ?? rows.at(-1));
  }
  const tiles = new Uint8Array(mesh.count);
  for (const [row, line] of rows.entries()) {
    const squares = squaresOfRow(mesh, row);
    const wrongLength = (place: TextPlace) =>
      new FormatError(`expected a row of ${squares.length} tiles, but found ${line.text.match(WORD)?.length}.`, place);
    let word = nextWord(line, WORD);
    for (const square of squares) {
      if (!word) throw wrongLength({ line: line.line, column: line.column + line.text.length });
      tiles[square] = readTile(word, grid, mesh, square);
      word = nextWord(line, WORD, word);
    }
    if (word) throw wrongLength(word);
  }
  return { mode: "net", grid, tiles };
}

function rowsOf(lines: Lines, start: TextPlace): Span[] {
  const rows: Span[] = [];
  for (const row of lines) {
    if (headerOn(row)) throw expected('a row of the board, or "---" before another board', row.text, row);
    checkSize({ width: 1, height: rows.push(row) }, NET_LIMIT, row);
  }
  if (rows.length > 0) return rows;
  throw new FormatError("expected the rows of a board after these headers.", start);
}

function squaresOfRow(mesh: Mesh, row: number): Square[] {
  const { length } = mesh.slots;
  return Array.from({ length: mesh.columns * length }, (_, at) =>
    mesh.squareAt(Math.floor(at / length), row, at % length),
  );
}

/** Returns the tile's mask, and puts up its walls. */
function readTile(word: Span, grid: DraftGrid, mesh: Mesh, square: Square): Mask {
  const { polygon, edges, all } = mesh.slotOf(square);
  const [whole, open = "", walled = ""] = TILE.exec(word.text) ?? [];
  const [mask, walls] = [maskOf(open), maskOf(walled)];
  if (!whole || (mask | walls) > all) {
    throw expected(`"." or this ${polygon}'s open sides, numbered from 1 to ${edges.length}`, word.text, word);
  }
  if (mask && mesh.isCutOff(square)) throw expected('".", since this place lies outside the board', word.text, word);
  for (const { side } of edges) if (walls & side) addWall(grid, square, side);
  return mask;
}

function maskOf(digits: string): Mask {
  let mask = 0;
  if (digits !== ".") for (const digit of digits) mask |= 1 << (Number(digit) - 1);
  return mask;
}

export function writeTiling(grid: Grid, tiles: NetBoard["tiles"]): string {
  const mesh = meshOf(grid);
  const word = (square: Square) => {
    const walls = ownWalls(mesh, square);
    return (WORDS[tiles[square]] || ".") + (walls ? `/${WORDS[walls]}` : "");
  };
  return Array.from({ length: mesh.rows }, (_, row) => `${squaresOfRow(mesh, row).map(word).join(" ")}\n`).join("");
}

/** Each wall is listed once, by the first of its two tiles. */
function ownWalls(mesh: Mesh, square: Square): Mask {
  const walls = wallsOf(mesh.grid, square);
  if (!walls) return 0;
  return mesh
    .slotOf(square)
    .edges.reduce((own, { side }) => (mesh.beyond(square, side) >= square ? own | (walls & side) : own), 0);
}

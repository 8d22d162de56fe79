import type { Grid } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import { TILING_NAMES, type TilingName } from "../../pipes/tilings.ts";
import type { NetBoard } from "../../turning/board.ts";
import type { Reading } from "../boards/puzzle-text.ts";
import { commentFrom } from "../boards/puzzle-text.ts";
import { flatOrWrapping } from "../boards/readings.ts";
import { expected, FormatError, type TextPlace } from "../parsing/error.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { LocatedJson } from "../parsing/located-json.ts";
import { readChoice, readWhole, readYes } from "../parsing/value.ts";

/** For each slot of each tiling, the bit that hexapipes gives each side. Sides are in our order: clockwise from up. */
// biome-ignore format: a table, with a tiling to a row
const BITS: Record<TilingName, readonly (readonly number[])[]> = {
  square: [[2, 1, 8, 4]],
  hexagonal: [[2, 1, 32, 16, 8, 4]],
  octagonal: [[4, 2, 1, 128, 64, 32, 16, 8], [2, 128, 32, 8]],
  etrat: [[1, 8, 4], [2, 1, 8, 4], [2, 1, 4]],
  cube: [[8, 4, 2, 1], [4, 2, 1, 8], [2, 1, 8, 4]],
  trihexagonal: [[2, 1, 32, 16, 8, 4], [2, 32, 8], [1, 16, 4]],
  snubsquare: [[1, 8, 4, 2], [2, 1, 4], [1, 8, 4], [2, 1, 8, 4], [1, 4, 2], [1, 8, 4]],
  rhombitrihexagonal: [
    [2, 1, 128, 32, 16, 8], [4, 1, 64, 16], [2, 64, 8], [2, 128, 32, 8], [4, 128, 32], [2, 128, 32, 8],
  ],
  triangular: [[1, 8, 4], [2, 1, 4]],
};

/** Tiles with more to follow, which are several times quicker to take together. */
const PLAIN_TILES = /(\d{1,3}, ?(?=\d)){1,1000}/y;

/** An object, or a list of them. A title in square brackets is neither. */
export function isHexapipes(text: string): boolean {
  return /^(\{|\[\s*(\{|$))/.test(text);
}

/** Reads the boards in the rest of a section: one after another, or in a list. */
export function readHexapipes(lines: Lines, start: TextPlace): Reading[] {
  const json = new LocatedJson(lines, start);
  const boards: Reading[] = [];
  const readOne = () => boards.push(readObject(json));
  while (json.next.text) {
    if (json.next.text === "[") json.list(readOne);
    else readOne();
  }
  return boards;
}

/** The numbers in `tiles`, which mean nothing until the grid is known, and the stretches of text that they are in. */
interface Listed {
  readonly numbers: number[];
  readonly spans: Span[];
}

function readObject(json: LocatedJson): Reading {
  const start = json.next;
  const size = { width: 0, height: 0 };
  const listed: Listed = { numbers: [], spans: [] };
  const places = new Map<string, TextPlace>();
  let [tiling, comment] = ["hexagonal" as TilingName, ""];
  let wrap: boolean | undefined;
  json.object((key) => {
    const name = key.toLowerCase();
    const value = () => {
      const place = json.scalar();
      return { name: `"${name}"`, text: place.text, place };
    };
    places.set(name, json.next);
    if (name === "grid") tiling = readChoice(value(), TILING_NAMES);
    else if (name === "wrap" && json.next.text !== "null") wrap = readYes(value());
    else if (name === "comment" && json.next.text[0] === '"') comment = unescaped(value().text);
    else if (name === "width" || name === "height") {
      const side = value();
      checkSize({ ...size, [name]: Number(side.text) || 0 }, NET_LIMIT, side.place);
      size[name] = readWhole(side, 1, NET_LIMIT.side);
    } else if (name === "tiles") json.list(() => readNumbers(json, listed));
    else json.skip();
  });

  if (!places.has("tiles") && !places.has("grid")) {
    throw new FormatError("this file is not a board. It is JSON, but it lists no tiles.", start);
  }
  const missing = ["width", "height", "tiles"].find((name) => !places.has(name));
  if (missing) throw new FormatError(`expected a hexapipes board, but this has no "${missing}".`, start);
  const read = (wraps: boolean): NetBoard => {
    const grid = gridOn(tiling, size, wraps);
    checkSize(grid, NET_LIMIT, start);
    const { count } = meshOf(grid);
    if (listed.numbers.length === count)
      return { mode: "net", grid, tiles: tilesFrom(listed, grid), ...commentFrom(comment) };
    const kind = [wraps && grid.tiling && "wrapping", `${size.width}x${size.height}`, grid.tiling].filter(Boolean);
    const wanted = `${count} tiles for a ${kind.join(" ")} board`;
    throw new FormatError(`expected ${wanted}, but found ${listed.numbers.length}.`, places.get("tiles"));
  };
  return wrap === undefined ? flatOrWrapping(read) : { board: read(wrap) };
}

function readNumbers(json: LocatedJson, { numbers, spans }: Listed): void {
  const place = json.next;
  const text = json.run(PLAIN_TILES);
  for (const number of text.split(",").slice(0, -1)) numbers.push(Number(number));
  const last = json.scalar();
  if (text) spans.push({ ...place, text });
  spans.push(last);
  numbers.push(/^\d+(\.0+)?$/.test(last.text) ? Number(last.text) : Number.NaN);
  checkSize({ width: 1, height: numbers.length / NET_LIMIT.side }, NET_LIMIT, last);
}

function tilesFrom({ numbers, spans }: Listed, grid: Grid): Uint8Array {
  const mesh = meshOf(grid);
  const masks = masksByNumber(mesh.name);
  const tiles = new Uint8Array(numbers.length);
  for (let square = 0; square < tiles.length; square++) {
    const { index, polygon } = mesh.slotOf(square);
    const mask = masks[index][numbers[square]];
    if (mask !== undefined && !(mask && mesh.isCutOff(square))) {
      tiles[square] = mask;
      continue;
    }
    const bits = bitsOf(mesh.name, index);
    const sum = bits.reduce((total, bit) => total + bit);
    const tile =
      sum < 1 << bits.length ? `a tile from 0 to ${sum}` : `a sum of ${bits.join(", ")}, this ${polygon}'s sides`;
    const found = spanOf(spans, square);
    throw expected(mask ? "0, since this place lies outside the board" : tile, found.text, found);
  }
  return tiles;
}

/** Where one of the listed numbers is written. */
function spanOf(spans: readonly Span[], index: number): Span {
  let left = index;
  for (const span of spans) {
    if (!/^\d.*, ?$/.test(span.text)) {
      if (left-- === 0) return span;
      continue;
    }
    for (const match of span.text.matchAll(/\d+/g)) {
      if (left-- === 0) return { text: match[0], line: span.line, column: span.column + match.index };
    }
  }
  return spans[0];
}

/** A slip in a comment, such as a lone backslash, is no reason to lose the board. */
function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

export function writeHexapipes({ grid, tiles, comment }: NetBoard): string {
  const mesh = meshOf(grid);
  const { width, height, wrap } = grid;
  const numbers = numbersByMask(mesh.name);
  const listed = Array.from(tiles, (mask, square) => numbers[mesh.slotOf(square).index][mask]);
  return `${JSON.stringify({ grid: mesh.name, width, height, wrap, tiles: listed, comment })}\n`;
}

/** For each slot, hexapipes' number for each mask. */
function numbersByMask(name: TilingName): number[][] {
  return BITS[name].map((bits) =>
    Array.from({ length: 1 << bits.length }, (_, mask) =>
      bits.reduce((sum, bit, edge) => sum + ((mask >> edge) & 1) * bit, 0),
    ),
  );
}

/** For each slot, the mask for each number. A number with a bit that is no side of the slot has none. */
function masksByNumber(name: TilingName): (Mask | undefined)[][] {
  return numbersByMask(name).map((numbers) => {
    const masks = Array<Mask | undefined>(256).fill(undefined);
    for (const [mask, number] of numbers.entries()) masks[number] = mask;
    return masks;
  });
}

/** The bits of one slot, from the lowest. */
function bitsOf(name: TilingName, slot: number): number[] {
  return BITS[name][slot].toSorted((one, other) => one - other);
}

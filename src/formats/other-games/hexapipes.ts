import { area } from "../../pipes/grid.ts";
import { CROSS, type Mask } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";
import { expected, FormatError, type Place, quote } from "../parsing/error.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { LocatedJson } from "../parsing/located-json.ts";
import { readWhole, readYes, type Value } from "../parsing/value.ts";
import { mirrored } from "./mirrored.ts";

/** Tiles with nothing wrong and more to follow, which are several times quicker to take together. */
const PLAIN_TILES = /((1[0-5]|\d), ?(?=\d)){1,1000}/y;

/** An object, or a list of them. A title in square brackets is neither. */
export function isHexapipes(text: string): boolean {
  return /^(\{|\[\s*(\{|$))/.test(text);
}

/** Reads the boards in the rest of a section: one after another, or in a list. */
export function readHexapipes(lines: Lines, start: Place): NetBoard[] {
  const json = new LocatedJson(lines, start);
  const boards: NetBoard[] = [];
  const readOne = () => boards.push(readObject(json));
  while (json.next.text) {
    if (json.next.text === "[") json.list(readOne);
    else readOne();
  }
  return boards;
}

function readObject(json: LocatedJson): NetBoard {
  const start = json.next;
  const grid = { width: 0, height: 0, wrap: false };
  const masks: Mask[] = [];
  const places = new Map<string, Place>();
  // The kind of grid may come after the tiles, and is the better thing to complain of.
  let strange: Span | undefined;
  json.object((key) => {
    const name = key.toLowerCase();
    const value = () => {
      const place = json.scalar();
      return { name: `"${name}"`, text: place.text, place };
    };
    places.set(name, json.next);
    if (name === "grid") checkSquare(value());
    else if (name === "wrap") grid.wrap = readYes(value());
    else if (name === "width" || name === "height") {
      const side = value();
      checkSize({ ...grid, [name]: Number(side.text) || 0 }, NET_LIMIT, side.place);
      grid[name] = readWhole(side, 1, NET_LIMIT.side);
    } else if (name === "tiles") {
      json.list(() => {
        for (const bits of json.run(PLAIN_TILES).split(",").slice(0, -1)) masks.push(mirrored(Number(bits)));
        const tile = json.scalar();
        if (!/^(\d|1[0-5])(\.0+)?$/.test(tile.text)) strange ??= tile;
        checkSize({ width: 1, height: masks.push(mirrored(Number(tile.text))) / NET_LIMIT.side }, NET_LIMIT, tile);
      });
    } else json.skip();
  });

  const missing = ["grid", "width", "height", "tiles"].find((name) => !places.has(name));
  if (missing) throw new FormatError(`expected a hexapipes board, but this has no "${missing}".`, start);
  if (strange) throw expected(`a tile from 0 to ${CROSS}`, strange.text, strange);
  if (masks.length === area(grid)) return { mode: "net", grid, tiles: new Uint8Array(masks) };
  const wanted = `${area(grid)} tiles for a ${grid.width}x${grid.height} board`;
  throw new FormatError(`expected ${wanted}, but found ${masks.length}.`, places.get("tiles"));
}

function checkSquare({ text, place }: Value): void {
  if (text.trim().toLowerCase() === "square") return;
  throw new FormatError(`this board's grid is ${quote(text)}, and only "square" grids can be read.`, place);
}

export function writeHexapipes({ grid: { width, height, wrap }, tiles }: NetBoard): string {
  return `${JSON.stringify({ grid: "square", width, height, wrap, tiles: Array.from(tiles, mirrored) })}\n`;
}

import { area } from "../../pipes/grid.ts";
import { EAST, SOUTH } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";
import { addWall, hasWall } from "../boards/walls.ts";
import { expected, FormatError } from "../parsing/error.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import { characterAt, type Lines, type Span } from "../parsing/lines.ts";
import { decodeText } from "../parsing/text.ts";
import { mirrored } from "./mirrored.ts";

/** The size and other settings, up to the colon. The game's web page puts the same ID after a # in its address. */
const SETTINGS = /^(?:https?:[^#\s]*#)?(\d{1,20})(?:x(\d{1,20}))?([a-z\d.,]{0,40}) ?([:#]|%23) ?/i;

/** Whether a line is meant as a game ID of Simon Tatham's Net, even a mistyped one, rather than a title or a header. */
export function isId(line: string): boolean {
  const text = line.slice(0, 400);
  const [settings] = SETTINGS.exec(text) ?? [];
  if (!settings) return /^\W?\d+x\d+\S{0,9}[\da-fvh]{9}\S*$/i.test(text);
  return !/\s/.test(text) || /^[\da-fvh\s]*$/i.test(text.slice(settings.length));
}

export function* readIds(lines: Lines): Generator<NetBoard> {
  for (const line of lines) yield readId(line);
}

function readId(line: Span): NetBoard {
  const { text } = line;
  const [settings, across, down = across, letters, mark] = SETTINGS.exec(text) ?? [];
  if (!settings) throw expected("a Net ID, such as 3x3:9a5c7e124", text, line);
  if (mark !== ":") {
    const advice = "Copy the descriptive ID, the one with a colon, from its Game > Specific menu.";
    throw new FormatError(`a random seed needs the generator in Simon Tatham's Net. ${advice}`, line);
  }
  const grid = { width: Number(across), height: Number(down), wrap: /w/i.test(letters) };
  checkSize(grid, NET_LIMIT, line);
  if (area(grid) === 0) throw expected("a size of at least 1x1", settings, line);

  const tiles = new Uint8Array(area(grid));
  const all = `${tiles.length} tiles of a ${grid.width}x${grid.height} board`;
  let count = 0;
  for (let at = settings.length; at < text.length || count < tiles.length; at++) {
    const character = text.charAt(at);
    const bits = Number.parseInt(character, 16);
    if (bits >= 0 && count < tiles.length) tiles[count++] = mirrored(bits);
    else if (count > 0 && /[vh]/i.test(character)) addWall(grid, count - 1, /v/i.test(character) ? EAST : SOUTH);
    else {
      const wanted = count < tiles.length ? `a hex digit, for number ${count + 1} of the` : "the ID to end after the";
      throw expected(`${wanted} ${all}`, characterAt(line, at).text, characterAt(line, at));
    }
  }
  return { mode: "net", grid, tiles };
}

const SIGNS = "0123456789abcdefvh";

export function writeId({ grid, tiles }: NetBoard): string {
  // Character codes: a string per tile is several times slower.
  const codes = new Uint8Array(3 * tiles.length);
  let length = 0;
  for (let square = 0; square < tiles.length; square++) {
    codes[length++] = SIGNS.charCodeAt(mirrored(tiles[square]));
    if (hasWall(grid, square, EAST)) codes[length++] = SIGNS.charCodeAt(16);
    if (hasWall(grid, square, SOUTH)) codes[length++] = SIGNS.charCodeAt(17);
  }
  return `${grid.width}x${grid.height}${grid.wrap ? "w" : ""}:${decodeText(codes.subarray(0, length))}\n`;
}

import { area, type Square } from "../../pipes/grid.ts";
import { CROSS, EAST, type Mask, NORTH, SOUTH, WEST } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";
import type { Reading } from "../boards/puzzle-text.ts";
import { addWall, hasWall } from "../boards/walls.ts";
import { expected, FormatError, quote } from "../parsing/error.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import { characterAt, type Lines, nextWord, type Span } from "../parsing/lines.ts";
import { decodeText } from "../parsing/text.ts";

/** The size and other settings, up to the colon. In an address the marks may be escaped. */
const SETTINGS = /^(\d{1,20})(?:[x×](\d{1,20}))?([a-z\d.,]{0,40}) ?([:#]|%3a|%23) ?/i;

/** What may be an ID, or a random seed, among other words. */
const WITHIN_LINE =
  /(?<=^|[^a-z\d.%]|%[\da-f]{2}|[a-z]\.)\d{1,20}(?:[x×]\d{1,20})?[a-z\d.,]{0,40}?(?:: ?|#|%3a|%23)[a-z\d]+/gi;

const SIZE_AT_END = /(\d{1,4})(?:[x×](\d{1,4}))?(?:[a-z][a-z\d.,]{0,40})? ?(?::|%3a)$/i;

/** Mail may leave a space where it folded a line, or a mark at the end of one. */
const FOLDED_PART = /^[\da-fvh ]*[=\\-]?$/i;
const FOLD_MARKS = /[ =\\-]/g;

/** Whether a line is meant as a game ID of Simon Tatham's Net, even a mistyped one, rather than a title or a header. */
export function isId(line: string): boolean {
  const text = line.slice(0, 400);
  const [settings] = SETTINGS.exec(text) ?? [];
  if (!settings) return /^\W?\d+x\d+\S{0,9}[\da-fvh]{9}\S*$/i.test(text);
  return !/\s/.test(text) || /^[\da-fvh\s]*$/i.test(text.slice(settings.length));
}

/** Whether a text is an ID, with the right number of tiles, and nothing else. */
export function isWholeId(text: string): boolean {
  const [settings, across, down = across, , mark] = SETTINGS.exec(text) ?? [];
  if (!settings || !isColon(mark)) return false;
  const signs = text.slice(settings.length);
  return !/[^\da-fvh]/i.test(signs) && tilesIn(signs) === Number(across) * Number(down);
}

/** The IDs that stand anywhere in a line. One with a slip in it counts, so that the slip is pointed out. */
function idsIn(line: Span): Span[] {
  const ids: Span[] = [];
  // Each search goes on from just after the start of the last, as in "1: 3x3:…" the two overlap.
  for (let id = nextWord(line, WITHIN_LINE); id; id = nextWord(line, WITHIN_LINE, { ...id, text: id.text[0] })) {
    const { text } = id;
    // A time such as 2:1030 needs a letter to be taken for a board.
    const whole = isWholeId(text) && /[a-z]/i.test(text);
    if (whole || /^\d+[x×]\d.*(?:(?::|%3a) ?[\da-fvh]{7}|(?:#|%23)\w)/i.test(text)) ids.push(id);
  }
  return ids;
}

/** The rest of a section, with each ID that mail has folded put back on the line where it starts. */
function* unfolded(lines: Lines): Generator<Span> {
  for (const line of lines) yield rejoined(line, lines) ?? line;
}

/** Where a line ends in the start of an ID, takes the lines that end it. Only the right number of tiles will do. */
function rejoined(line: Span, lines: Lines): Span | undefined {
  const { text } = line;
  const colon = Math.max(text.lastIndexOf(":") + 1, text.toLowerCase().lastIndexOf("%3a") + 3);
  const [, across, down = across] = SIZE_AT_END.exec(text.slice(Math.max(0, colon - 60), colon)) ?? [];
  if (!across || !FOLDED_PART.test(text.slice(colon))) return undefined;
  let signs = text.slice(colon).replace(FOLD_MARKS, "");
  let missing = Number(across) * Number(down) - tilesIn(signs);
  const ahead = lines.fork();
  let [taken, after] = [0, ""];
  for (ahead.advance(); ahead.next && missing >= 0 && !after; ahead.advance(), taken++) {
    const [start, part] = /^[>\s]*([\da-fvh]+)[=\\-]?/i.exec(ahead.next.text) ?? [];
    // The last tile's walls may have gone over the fold by themselves.
    if (!start || (missing === 0 && !/^[>\s]*(v|h|vh|hv)$/i.test(ahead.next.text))) break;
    signs += part;
    missing -= tilesIn(part);
    after = ahead.next.text.slice(start.length);
  }
  if (missing !== 0 || /^\w/.test(after)) return undefined;
  for (; taken > 0; taken--) lines.advance();
  return { ...line, text: text.slice(0, colon) + signs + after };
}

export function tilesIn(signs: string): number {
  return signs.replace(/[vh]/gi, "").length;
}

/** Whether the rest of a section has an ID among its words. */
export function mentionsId(lines: Lines): boolean {
  for (const line of unfolded(lines.fork())) if (idsIn(line).length > 0) return true;
  return false;
}

/** Reads a list of IDs, in which a stray word is an error, or a message with some in it. */
export function* readIds(lines: Lines, start: Span): Generator<Reading> {
  const isList = isId(start.text);
  for (const line of unfolded(lines)) {
    const bare = /^\d+(?:x\d+)?[a-z]?:[\da-fvh ]*$/i.test(line.text);
    const ids = bare ? [line] : idsIn(line);
    if (!bare && ids.length > 0) checkGame(line);
    if (ids.length > 0) yield* ids.map((id) => ({ board: readId(id) }));
    else if (isId(line.text) || (isList && !/\s/.test(line.text))) yield { board: readId(line) };
  }
}

/** His other puzzles have IDs much like Net's, and only their address tells. */
function checkGame(line: Span): void {
  const [, game = "net"] = /sgtatham\/puzzles\/\w+\/(\w+)\.html/i.exec(line.text.slice(0, 2000)) ?? [];
  if (/^net$/i.test(game)) return;
  throw new FormatError(`this is a game of Simon Tatham's ${quote(game)}, and only his Net opens here.`, line);
}

function isColon(mark: string): boolean {
  return mark === ":" || mark.toLowerCase() === "%3a";
}

export function readId(line: Span): NetBoard {
  const { text } = line;
  const [settings, across, down = across, letters, mark] = SETTINGS.exec(text) ?? [];
  if (!settings) throw expected("a Net ID, such as 3x3:9a5c7e124", text, line);
  if (!isColon(mark)) {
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

/** Character codes: a string per tile is several times slower. */
const DIGITS = Uint8Array.from({ length: CROSS + 1 }, (_, mask) => mirrored(mask).toString(16).charCodeAt(0));

export function writeId({ grid, tiles }: NetBoard): string {
  const digits = decodeText(tiles.map((mask) => DIGITS[mask]));
  const walled = (digit: string, square: Square) =>
    digit + (hasWall(grid, square, EAST) ? "v" : "") + (hasWall(grid, square, SOUTH) ? "h" : "");
  return `${grid.width}x${grid.height}${grid.wrap ? "w" : ""}:${grid.walls ? digits.replace(/./g, walled) : digits}\n`;
}

/**
 * Simon Tatham's Net and hexapipes count sides anticlockwise from the right: right 1, up 2, left 4, down 8. That is
 * our order in a mirror, so the one function converts either way.
 */
function mirrored(bits: Mask): Mask {
  return ((bits & (NORTH | SOUTH)) << 1) | ((bits & (EAST | WEST)) >> 1);
}

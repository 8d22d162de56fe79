import { type Board, isTurning } from "../../game/families.ts";
import { CROSS } from "../../pipes/side.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import type { NetBoard } from "../../turning/board.ts";
import { writeHexapipes } from "../other-games/hexapipes.ts";
import { mentionsId, writeId } from "../other-games/id.ts";
import { writeIst } from "../other-games/ist.ts";
import { expected, FormatError, oneOf } from "../parsing/error.ts";
import { binaryError } from "../parsing/file.ts";
import { checkLength, MOST_BOARDS } from "../parsing/limits.ts";
import { Lines, placeAfter, type Span, uncommented } from "../parsing/lines.ts";
import { writeOwnText } from "./board-text.ts";
import { FORMATS, type Format, laysOutBoard, NOTATIONS } from "./notations.ts";
import type { Reading } from "./puzzle-text.ts";
import { hasWalls } from "./walls.ts";

const HEXAPIPES =
  "a link to hexapipes does not hold its puzzle. Download the puzzle's file from that site, and open the file.";
const TATHAM = 'this link holds no board. In Simon Tatham\'s Net, copy the link "by game ID", or save the game.';
const ELSEWHERE = "this link holds no board, and Spillway downloads nothing. Save the board's file, and open that.";

/** Why a text with no board laid out in it will not open, where there is more to say than what was expected. */
function whyUnopened(text: string): FormatError | undefined {
  const start = text.slice(0, 4000);
  const link = /\b(?:https?:\/\/|www\.|hexapipes\.vercel\.app)\S*/i.exec(start);
  const binary = binaryError(start);
  if (binary || !link) return binary;
  const place = placeAfter(start.slice(0, link.index));
  if (/hexapipes/i.test(link[0])) return new FormatError(HEXAPIPES, place);
  return new FormatError(/sgtatham\/puzzles/i.test(link[0]) ? TATHAM : ELSEWHERE, place);
}

export { FORMATS, type Format };

export interface ReadBoard extends Reading {
  readonly format: Format;
}

/** More words than this above a board are not a title: the file is something else. */
const MOST_TITLE_LINES = 5;

/** Reads every board in a file, whatever its format. There is at least one, or it throws a FormatError. */
export function readBoards(text: string): ReadBoard[] {
  checkLength(text.length);
  const lines = new Lines(uncommented(text.replace(/^\ufeff/, "")));
  try {
    return readSections(lines.fork());
  } catch (error) {
    if (!(error instanceof FormatError) || laysOutBoard(lines) || mentionsId(lines)) throw error;
    throw whyUnopened(text) ?? error;
  }
}

function readSections(lines: Lines): ReadBoard[] {
  const boards: ReadBoard[] = [];
  let titles: Span[] = [];
  while ((lines.next || !lines.ended) && titles.length <= MOST_TITLE_LINES) {
    const start = lines.next;
    const found = start && NOTATIONS.find(({ starts }) => starts(start, lines));
    if (found) {
      const { format, read } = found;
      for (const reading of read(lines, start)) {
        if (boards.push({ ...reading, format }) > MOST_BOARDS)
          throw new FormatError("The limit is a million boards a file.");
      }
      titles = [];
    } else if (start) titles.push(start);
    lines.advance();
  }
  if (boards.length > 0 && titles.length === 0) return boards;
  const [stray = { text: "", line: 1, column: 1 }] = titles;
  throw expected("a board (as board text, a Net ID, ist codes or hexapipes JSON)", stray.text, stray);
}

/** The first board in a file. */
export function readBoard(text: string): Board {
  return readBoards(text)[0].board;
}

/** Writes a board, with a line feed at its end. A format that would lose something of it is refused. */
export function writeBoard(board: Board, format: Format = "text"): string {
  if (format === "text") return writeOwnText(board);
  checkFits(board, format);
  return { id: writeId, ist: writeIst, hexapipes: writeHexapipes }[format](board as NetBoard);
}

type Feature = "walls" | "wrapping" | "holes" | "crosses";

type Traits = { [feature in Feature]?: boolean } & { tiling?: TilingName; narrow?: boolean };

/** What each of the other games' formats has no way to say. */
const LACKS: Record<Exclude<Format, "text">, readonly Feature[]> = {
  id: [],
  ist: ["walls", "wrapping", "holes", "crosses"],
  hexapipes: ["walls"],
};

/** Refuses a format that would lose something of a board, and names what. */
export function checkFits(board: Board, format: Format): void {
  const { grid } = board;
  checkHolds(format, board.mode, {
    tiling: grid.tiling,
    narrow: grid.width < 2 || grid.height < 2,
    walls: hasWalls(grid),
    wrapping: grid.wrap,
    ...(isTurning(board) && { holes: board.tiles.includes(0), crosses: board.tiles.includes(CROSS) }),
  });
}

/** The same for a board that is yet to be made. */
export function checkHolds(format: Format, mode: Board["mode"], has: Traits): void {
  if (format === "text") return;
  if (mode !== "net") {
    throw new FormatError(`The ${format} format holds only Net boards, and this is a ${mode} board. Use text.`);
  }
  const isSquare = (has.tiling ?? "square") === "square";
  if (!isSquare && format !== "hexapipes") {
    const others = has.walls ? "text" : "text or hexapipes";
    throw new FormatError(
      `The ${format} format holds only squares, and this board's grid is ${has.tiling}. Use ${others}.`,
    );
  }
  const advice = isSquare ? "Use text or id." : "Use text.";
  const lost = LACKS[format].filter((feature) => has[feature]);
  if (lost.length > 0) throw new FormatError(`The ${format} format cannot hold this board's ${oneOf(lost)}. ${advice}`);
  if (format === "hexapipes" && has.narrow) {
    throw new FormatError(`The hexapipes format cannot hold a board that is one tile wide or tall. ${advice}`);
  }
}

/** What goes between two boards in a file. IDs and hexapipes boards are a line each, and need nothing. */
export function dividerOf(format: Format, before = format): string {
  return format === before && (format === "id" || format === "hexapipes") ? "" : "---\n";
}

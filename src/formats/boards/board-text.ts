// Board text, the game's own notation. Saves and the game's levels are in it, so it needs no solver and no other format.

import { type Board, isLevel, isTurning, MODES } from "../../game/families.ts";
import { sidesOf } from "../../pipes/side.ts";
import { expected, FormatError } from "../parsing/error.ts";
import { Headers } from "../parsing/headers.ts";
import { checkSize, NET_LIMIT, PLAY_LIMIT } from "../parsing/limits.ts";
import { Lines, type Span, uncommented } from "../parsing/lines.ts";
import { readChoice } from "../parsing/value.ts";
import { maskAt } from "./glyph.ts";
import { LEVEL_KEYS, readLevel, writeLevel } from "./level-text.ts";
import type { Chooser, Reading } from "./puzzle-text.ts";
import { NET_KEYS, readNet, readTap, TAP_KEYS, writePuzzle } from "./puzzle-text.ts";
import { ROUTE_KEYS, readRoute, writeRoute } from "./route-text.ts";

export const BOARD_KEYS = [...LEVEL_KEYS, ...ROUTE_KEYS, ...TAP_KEYS, ...NET_KEYS];
/** These only describe a board, and change nothing of its play. */
export const TITLE_KEYS = ["name", "title", "note"];

/** Reads what the game itself has written, which leaves nothing open. */
export function readOwnText(text: string): Board {
  const lines = new Lines(uncommented(text));
  if (!lines.next) throw new FormatError("There is no board.");
  return readBoardText(lines, lines.next, (_, usual) => ({ board: usual() })).board;
}

export function writeOwnText(board: Board): string {
  if (isLevel(board)) return writeLevel(board);
  return isTurning(board) ? writePuzzle(board) : writeRoute(board);
}

/** Refuses a board too big to play. */
export function checkPlayable(board: Board): void {
  checkSize(board.grid, PLAY_LIMIT);
}

/** Reads the board that fills the rest of a section and starts on the line `start`. */
export function readBoardText(lines: Lines, start: Span, choose: Chooser): Reading {
  const headers = new Headers(lines);
  // With a mode or any setting, the notation is ours, in which a board wraps only if it says so.
  const isBareDrawing = headers.names.every((name) => TITLE_KEYS.includes(name));
  const mode = headers.take("mode", (header) => readChoice(header, MODES)) ?? impliedMode(headers.names, lines);
  if (lines.next && lacksColon(lines.next)) throw expected('"key: value", with a colon', lines.next.text, lines.next);
  if (mode === "route") return { board: readRoute(headers, lines, start) };
  if (mode === "tap") return readTap(headers, lines, start, choose);
  return mode === "net"
    ? readNet(headers, lines, start, isBareDrawing, choose)
    : { board: readLevel(mode, headers, lines, start) };
}

function impliedMode(keys: readonly string[], lines: Lines): "tap" | "net" | "rush" | "route" {
  if (keys.includes("tray")) return "route";
  if (keys.includes("tap")) return "tap";
  if (keys.some((key) => /^(wrap|grid|walls-.*)$/.test(key))) return "net";
  if (!keys.every((key) => NET_KEYS.includes(key))) return "rush";
  // Only a puzzle has dead ends and tees, and only a level has a source.
  let branches = false;
  let rows = 0;
  for (const { text } of lines.fork()) {
    if (/[\^>v<]/i.test(text)) return "rush";
    branches ||= hasPuzzleTile(text.slice(0, NET_LIMIT.side));
    if (++rows > NET_LIMIT.side) break;
  }
  return branches ? "net" : "rush";
}

function hasPuzzleTile(row: string): boolean {
  return [...row].some((character) => sidesOf(maskAt(character, 0) ?? 0).length % 2 === 1);
}

/** What follows a key only as its value, and would make no title: numbers, a length of time, a tray or a set word. */
const PLAIN_VALUE = /^(?:[\d.,; ]+(?:s|seconds?)?|[-─-╿|+LJ7F, ]+|rush|campaign|duel|route|tap|net|yes|no|off|none)$/i;

/** Such as `target 10` or `mode = net`. */
export function lacksColon({ text }: Span): boolean {
  const [, key = "", equals, value] = /^([a-z-]{1,30})(?:(\s*=)|\s+(\S.*))/i.exec(text) ?? [];
  return BOARD_KEYS.includes(key.toLowerCase()) && (equals !== undefined || PLAIN_VALUE.test(value));
}

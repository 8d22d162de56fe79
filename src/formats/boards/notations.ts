// Telling which notation a text is in, and which of its lines are only a title.

import { isBareHex, readBareHex } from "../other-games/bare-hex.ts";
import { isHexapipes, readHexapipes } from "../other-games/hexapipes.ts";
import { isId, mentionsId, readIds } from "../other-games/id.ts";
import { isIst, isIstRow, readIst } from "../other-games/ist.ts";
import { boardAsLeft, isTathamSave, readTathamSave } from "../other-games/tatham-save.ts";
import { headerOn, nearest } from "../parsing/headers.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { BOARD_KEYS, lacksColon, readBoardText, TITLE_KEYS } from "./board-text.ts";
import { LEGEND_KINDS } from "./legend.ts";
import type { Reading } from "./puzzle-text.ts";
import { likeliest } from "./readings.ts";

export const FORMATS = ["text", "id", "ist", "hexapipes"] as const;

export type Format = (typeof FORMATS)[number];

interface Notation {
  readonly format: Format;
  /** Whether a board in this notation starts on a line, which is the next of `lines`. */
  starts(line: Span, lines: Lines): boolean;
  /** Reads the rest of a section. */
  read(lines: Lines, start: Span): Iterable<Reading>;
}

/** In the order that they are tried. */
export const NOTATIONS: readonly Notation[] = [
  { format: "hexapipes", starts: ({ text }) => isHexapipes(text), read: readHexapipes },
  {
    format: "id",
    starts: ({ text }) => isTathamSave(text),
    read: (lines, start) => [{ board: boardAsLeft(readTathamSave(lines, start)) }],
  },
  {
    format: "id",
    starts: ({ text }, lines) => isId(text) || (!laysOutBoard(lines) && mentionsId(lines)),
    read: readIds,
  },
  { format: "id", starts: ({ text }, lines) => !isIst(text) && isBareHex(lines), read: readBareHex },
  { format: "ist", starts: ({ text }) => isIst(text), read: (lines) => [{ board: readIst(lines) }] },
  {
    format: "text",
    starts: (line, lines) => !isTitle(line, lines),
    read: (lines, start) => [readBoardText(lines, start, likeliest)],
  },
];

/** Past this many lines of words, whatever follows is not a board with a title. */
const MOST_LINES = 300;

/**
 * Whether a board is laid out in the lines ahead. If so, any ID, code or link near it is only part of a title or a note.
 * No line of free text can answer for it: each test here takes up a whole line.
 */
export function laysOutBoard(lines: Lines): boolean {
  return hasLine(lines, (text) => [isRow, isModeHeader, isIstRow, isHexapipes, isTathamSave].some((is) => is(text)));
}

export function hasLine(lines: Lines, test: (text: string) => boolean): boolean {
  const ahead = lines.fork();
  for (let count = 0; count < MOST_LINES && (ahead.next || !ahead.ended); count++, ahead.advance()) {
    if (ahead.next && test(ahead.next.text)) return true;
  }
  return false;
}

/** Mail's quote marks, by themselves, are not a row. */
function isRow(line: string): boolean {
  const text = line.slice(0, 200);
  if (/^[─-╿][─-╿ ]*$/.test(text)) return true;
  const drawn = text.match(/[-.#^>v<|+LJ7F─-╿]/g)?.length ?? 0;
  return /[\^>v<─-╿]/.test(text) && !/\s|^>+$/.test(text) && 2 * drawn > text.length;
}

function isModeHeader(line: string): boolean {
  return /^mode\s*:\s*[a-z]+$/i.test(line);
}

/**
 * Whether a line is a title, which is passed over. A header or a row with a slip in it must not be taken for one, or
 * the board would quietly be read without it.
 */
function isTitle(line: Span, lines: Lines): boolean {
  const text = line.text.slice(0, 200);
  // A setting behind an invisible character, a bullet or mail's quote mark is pointed out, where it would be missed.
  const marked = /^[\p{C}\ufffd>*•"'-][\p{C}\ufffd\s>*•"'-]*([a-z-]+)[*"']*\s*:/iu.exec(text)?.[1].toLowerCase();
  if (marked && BOARD_KEYS.includes(marked) && !TITLE_KEYS.includes(marked)) return false;
  // The name of a mode as well as a key. A Tap board that lost its `tap` this way would still be refused.
  if (/^Tap\b(?!\s*:\s*\d+$)/.test(text)) return true;
  if (/^pack\s*:/i.test(text)) return true;
  if (/^https?:\/\//i.test(text)) return true;
  if (/^[-|+.#^>v<LJ7F]+$/i.test(text) && (/[-|+].*[-|+]/.test(text) || isAsWideAsNext(line, lines))) return false;
  const header = headerOn(line);
  if (header) {
    const defines =
      header.name.length === 1 && nearest(header.text.toLowerCase().split(/\s/, 1)[0].slice(0, 20), LEGEND_KINDS);
    const looksLikeKey = /^[a-z][\w-]*:./.test(text) || /^[\w-]+:\s*[\d.,]+$/.test(text);
    // A label or a phrase, as in "map:" and "Map: the old mill", is no setting's value.
    const isValue =
      /^\S+$|^[\d\s.,;x]+$/.test(header.text) || (BOARD_KEYS.includes(header.name) && !/^grid:$/i.test(text));
    const isWords = header.text !== "" && nearest(header.name, TITLE_KEYS);
    const slip = (isValue || isWords) && !/^(date|game)$/.test(header.name) && nearest(header.name, BOARD_KEYS);
    return !defines && !looksLikeKey && !slip;
  }
  if (lacksColon(line)) return false;
  if (/^[=*_~]{3,}$/.test(text) || (/\p{L}{3}/u.test(text) && /\s/.test(text))) return true;
  // Dashes round a word are only a title's trimming.
  const drawn = text.match(/[.^><|]/.test(text) ? /[-|+.#^>v<─-╿]/gi : /[#v─-╿]/gi)?.length ?? 0;
  return /[\p{L}\d]/u.test(text) && drawn < text.length / 2 && !/[─-╿]/.test(text);
}

function isAsWideAsNext({ text }: Span, lines: Lines): boolean {
  const ahead = lines.fork();
  ahead.advance();
  return (ahead.next ?? ahead.divider)?.text.length === text.length;
}

import { isBareHex, readBareHex } from "../other-games/bare-hex.ts";
import { isHexapipes, readHexapipes } from "../other-games/hexapipes.ts";
import { isId, mentionsId, readIds } from "../other-games/id.ts";
import { isIst, readIst } from "../other-games/ist.ts";
import { boardAsLeft, isTathamSave, readTathamSave } from "../other-games/tatham-save.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { isTitle, readBoardText } from "./board-text.ts";
import type { Reading } from "./puzzle-text.ts";
import { likeliest } from "./readings.ts";
import { laysOutBoard } from "./structure.ts";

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

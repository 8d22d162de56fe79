import type { Mask } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";
import { checkRow, writeGlyphRows } from "../boards/picture.ts";
import { expected } from "../parsing/error.ts";
import { checkSize, NET_LIMIT } from "../parsing/limits.ts";
import { characterAt, type Lines, nextWord } from "../parsing/lines.ts";

/** The codes of Instituto Superior Técnico's assignment, by mask. It has none for a hole or a cross. */
const CODES = ["", "FC", "FD", "VD", "FB", "LV", "VB", "BD", "FE", "VC", "LH", "BC", "VE", "BE", "BB"];

/** A spreadsheet may put quotes round each code. */
const WORD = /[^\s,;"]+/g;

const MASKS = new Map(CODES.map((code, mask) => [code, mask]));

function maskOf(word: string): Mask | undefined {
  return MASKS.get(word) ?? MASKS.get(word.toUpperCase());
}

/** Whether a line is meant as a row of codes, even if some are wrong. */
export function isIst(text: string): boolean {
  const words = text.slice(0, 200).match(WORD) ?? [];
  const known = words.filter(maskOf).length;
  const terse = words.every((word) => /^[a-z]\w?$/i.test(word));
  const signs = [known > 0, terse, text.includes("\t")];
  return known > words.length / 2 || signs.filter(Boolean).length > 1;
}

/** Whether a line is beyond doubt a row of codes. */
export function isIstRow(text: string): boolean {
  const words = text.slice(0, 200).match(WORD) ?? [];
  return words.length > 1 && words.slice(0, 30).every(maskOf);
}

export function readIst(lines: Lines): NetBoard {
  const masks: Mask[] = [];
  let width = 0;
  let height = 0;
  for (const row of lines) {
    checkSize({ width, height: ++height }, NET_LIMIT, row);
    let length = 0;
    for (let word = nextWord(row, WORD); word; word = nextWord(row, WORD, word)) {
      const mask = maskOf(word.text);
      if (!mask) throw expected(`a tile's code (${CODES.toSorted().join(" ").trim()})`, word.text, word);
      checkSize({ width: ++length, height }, NET_LIMIT, word);
      masks.push(mask);
    }
    width ||= length;
    checkRow(length, width, characterAt(row, row.text.length));
  }
  return { mode: "net", grid: { width, height, wrap: false }, tiles: new Uint8Array(masks) };
}

export function writeIst({ grid, tiles }: NetBoard): string {
  return writeGlyphRows(grid, (square) => CODES[tiles[square]], "\t");
}

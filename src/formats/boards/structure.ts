import { isHexapipes } from "../other-games/hexapipes.ts";
import { isIstRow } from "../other-games/ist.ts";
import { isTathamSave } from "../other-games/tatham-save.ts";
import type { Lines } from "../parsing/lines.ts";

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

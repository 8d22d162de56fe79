import { FormatError } from "../parsing/error.ts";

const HEXAPIPES =
  "a link to hexapipes does not hold its puzzle. Download the puzzle's file from that site, and open the file.";
const TATHAM = 'this link holds no board. In Simon Tatham\'s Net, copy the link "by game ID", or save the game.';
const ELSEWHERE = "this link holds no board, and Spillway downloads nothing. Save the board's file, and open that.";
const NOT_TEXT =
  "this is not text that Spillway can read. A picture will not open; save a board's text as UTF-8, and open that.";

/** Why a text with no board laid out in it will not open, where there is more to say than what was expected. */
export function causeOf(text: string): FormatError | undefined {
  const start = text.slice(0, 4000);
  if (start.split("\0").length > 3) return new FormatError(NOT_TEXT, { line: 1, column: 1 });
  const link = /\b(?:https?:\/\/|www\.|hexapipes\.vercel\.app)\S*/i.exec(start);
  if (!link) return undefined;
  const above = start.slice(0, link.index).split(/\r\n?|\n/);
  const place = { line: above.length, column: above[above.length - 1].length + 1 };
  if (/hexapipes/i.test(link[0])) return new FormatError(HEXAPIPES, place);
  return new FormatError(/sgtatham\/puzzles/i.test(link[0]) ? TATHAM : ELSEWHERE, place);
}

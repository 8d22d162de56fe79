import { FormatError } from "../parsing/error.ts";
import { binaryError } from "../parsing/file.ts";
import { placeAfter } from "../parsing/lines.ts";

const HEXAPIPES =
  "a link to hexapipes does not hold its puzzle. Download the puzzle's file from that site, and open the file.";
const TATHAM = 'this link holds no board. In Simon Tatham\'s Net, copy the link "by game ID", or save the game.';
const ELSEWHERE = "this link holds no board, and Spillway downloads nothing. Save the board's file, and open that.";

/** Why a text with no board laid out in it will not open, where there is more to say than what was expected. */
export function whyUnopened(text: string): FormatError | undefined {
  const start = text.slice(0, 4000);
  const link = /\b(?:https?:\/\/|www\.|hexapipes\.vercel\.app)\S*/i.exec(start);
  const binary = binaryError(start);
  if (binary || !link) return binary;
  const place = placeAfter(start.slice(0, link.index));
  if (/hexapipes/i.test(link[0])) return new FormatError(HEXAPIPES, place);
  return new FormatError(/sgtatham\/puzzles/i.test(link[0]) ? TATHAM : ELSEWHERE, place);
}

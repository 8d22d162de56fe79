// Boards and replays to text, and back.

import { checkPlayable } from "../formats/boards/board-text.ts";
import * as formats from "../formats/boards/boards.ts";
import { writeCode } from "../formats/links/link.ts";
import { readOpenedBoards, readOpenedReplay } from "../formats/links/opened.ts";
import { textOfFile } from "../formats/parsing/file.ts";
import { readAddress } from "../formats/parsing/value.ts";
import { verifyReplay as verify } from "../game/match.ts";
import { startOf } from "../game/replay.ts";
import { Sheets } from "../messages/sheets.ts";
import { type AnyBoard, type Board, fromLibrary, toLibrary } from "./board.ts";
import { type GameResult, resultOf } from "./game.ts";
import { type Output, readOutput, writeAs } from "./output.ts";

/** Reads every board in a file's text or bytes, in any format. There is at least one, or it throws a FormatError. */
export function readBoards<Read extends AnyBoard = Board>(file: string | Uint8Array): Read[] {
  return formats.readBoards(textOfInput(file)).map(({ board }) => toLibrary<Read>(board));
}

/** Writes a board. A format that would lose something of it is refused with a FormatError. */
export function writeBoard(board: AnyBoard, format: Output = "text"): string {
  return writeAs(fromLibrary(board), readOutput("the format", format));
}

/** One HTML document of numbered boards, in pages that print on A4 or Letter. With the game's `address`, each has a QR code. */
export function writeSheets(boards: readonly AnyBoard[], { address }: { address?: string } = {}): string {
  const sheets = new Sheets({ address: address && readAddress({ name: "address", text: address }) });
  return boards.map((board) => sheets.add(fromLibrary(board))).join("") + sheets.end();
}

/** A code that opens the board in either face. The seed decides which pieces are dealt. */
export function toCode(board: AnyBoard, { seed = "" }: { seed?: string } = {}): string {
  const own = fromLibrary(board);
  checkPlayable(own);
  return writeCode(startOf(own, seed));
}

/** The board in a code or a link, or the first board of a shared replay. */
export function fromCode<Read extends AnyBoard = Board>(text: string): Read {
  return toLibrary(readOpenedBoards(text)[0].board);
}

/** Plays a replay through from its commands, and says whether the result is the one that it claims. */
export function verifyReplay(file: string | Uint8Array): GameResult & { readonly matches: boolean } {
  const { result, matches } = verify(readOpenedReplay(textOfInput(file)));
  return { ...resultOf(result), matches };
}

/** @internal */
export function textOfInput(file: string | Uint8Array): string {
  return typeof file === "string" ? file : textOfFile(file);
}

// The ways to write a board: the formats that can be read again, and a picture.
import { FORMATS, type Format, writeBoard } from "../formats/boards/boards.ts";
import { readChoice } from "../formats/parsing/value.ts";
import { drawBoard } from "../formats/pictures/drawing.ts";
import { writePicture } from "../formats/pictures/picture.ts";
import type { Board } from "../game/families.ts";
import { captionOf } from "../messages/pictures.ts";

export type Output = Format | "svg";

/** @internal */
export const OUTPUTS: readonly Output[] = [...FORMATS, "svg"];

/** @internal */
export function readOutput(name: string, text: string): Output {
  return readChoice({ name, text }, OUTPUTS);
}

/** @internal */
export function writeAs(board: Board, output: Output): string {
  return output === "svg" ? writePicture([drawBoard(board)], captionOf(board)) : writeBoard(board, output);
}

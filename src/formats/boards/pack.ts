import type { Board } from "../../game/families.ts";
import { FormatError } from "../parsing/error.ts";
import { Lines } from "../parsing/lines.ts";
import { tidyLine } from "../parsing/text.ts";
import { checkPlayable } from "./board-text.ts";
import { dividerOf, readBoards, writeBoard } from "./boards.ts";

/** Boards to be played in order, like a small Campaign. */
export interface Pack {
  /** "" if it has none. */
  readonly name: string;
  /** Each one's board text. In a draft, a text may not read yet. */
  readonly levels: readonly string[];
}

export const MOST_PACK_LEVELS = 100;
export const MOST_PACK_NAME = 80;

/** The first line of a file may name it as a pack. Any other reader of boards passes over that line as a title. */
export function packNameIn(text: string): string | undefined {
  const name = /^pack\s*:(.*)/i.exec(new Lines(text.replace(/^\ufeff/, "")).next?.text ?? "")?.[1];
  return name === undefined ? undefined : packName(name);
}

function packName(typed: string): string {
  return tidyLine(typed).slice(0, MOST_PACK_NAME);
}

/** The first boards of a file, up to the limit. */
export function packOf(name: string, boards: readonly Board[]): Pack {
  const kept = boards.slice(0, MOST_PACK_LEVELS);
  for (const board of kept) checkPlayable(board);
  return { name, levels: kept.map((board) => writeBoard(board)) };
}

export function readPack(text: string): Pack {
  return packOf(
    packNameIn(text) ?? "",
    readBoards(text).map(({ board }) => board),
  );
}

/** Keeps each level as it was typed. Throws if one does not read, and says which. */
export function writePack({ name, levels }: Pack): string {
  const texts = levels.map((text, index) => {
    try {
      const [{ board, format }] = readBoards(text);
      readPackLevel(text);
      return format === "text" ? `${text.trimEnd()}\n` : writeBoard(board);
    } catch (error) {
      throw error instanceof FormatError ? new FormatError(`Level ${index + 1}: ${error.message}`) : error;
    }
  });
  return `${`Pack: ${packName(name)}`.trimEnd()}\n${texts.join(dividerOf("text"))}`;
}

export function readPackLevel(text: string): Board {
  const [{ board }, another] = readBoards(text);
  if (another) throw new FormatError("This is more than one board. Give each its own level in the pack.");
  checkPlayable(board);
  return board;
}

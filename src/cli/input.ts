import { createReadStream, existsSync, readFileSync, statSync, watchFile } from "node:fs";
import { resolve } from "node:path";
import type { ReadBoard } from "../formats/boards/boards.ts";
import { isGivenWhole, type Opened, readOpened, readOpenedBoards } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { textOfFile } from "../formats/parsing/file.ts";
import { checkLength } from "../formats/parsing/limits.ts";
import { OPENING } from "../messages/starting.ts";
import { Failure, reasonOf } from "./failure.ts";
import { remark } from "./output.ts";

/** The text of a file, or of standard input if there is no name or it is `-`. */
export async function readInput(file = "-", checkBytes = checkLength): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let length = 0;
    // A pipe or a device has no size to ask for, and may never end.
    for await (const chunk of open(file, checkBytes)) {
      length += chunk.length;
      checkBytes(length);
      chunks.push(chunk);
    }
    return textOfFile(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new Failure(`Cannot read ${file === "-" ? "standard input" : `"${brief(file)}"`}: ${reasonOf(error)}.`);
  }
}

function open(file: string, checkBytes: typeof checkLength): AsyncIterable<Buffer> {
  if (file === "-") {
    if (process.stdin.isTTY) remark("Reading standard input. Paste or type, then press Ctrl-D on an empty line.");
    return process.stdin;
  }
  checkBytes(statSync(file).size);
  return createReadStream(file, { highWaterMark: 2 ** 20 });
}

function brief(file: string): string {
  return file.length > 200 ? `…${file.slice(-200)}` : file;
}

/** The text that an argument stands for: a file, standard input, or an ID, link or code given as it is. */
export async function textOf(argument = "-"): Promise<string> {
  return isGivenWhole(argument) && !existsSync(argument) ? argument : readInput(argument);
}

export async function readBoardsFrom(argument = "-"): Promise<ReadBoard[]> {
  const boards = readOpenedBoards(await textOf(argument));
  for (const [index, { wrapInferred }] of boards.entries()) {
    if (wrapInferred) remark(OPENING.wraps(boardName(index, boards.length)));
  }
  return boards;
}

/** How to speak of one of a file's boards. */
export function boardName(index: number, count: number): string {
  return count > 1 ? `Board ${index + 1}` : "The board";
}

/** Milliseconds between looks at the file. */
const INTERVAL = 150;

/**
 * Calls `reload` now and after each save of a file. It looks at the path and does not ask for events, because many
 * editors save by putting a new file in the old one's place.
 */
export function watchBoard(file: string, reload: (read: () => Opened) => void): void {
  const read = () => {
    try {
      const opened = readOpened(textOfFile(readFileSync(file)));
      return opened.kind === "pack" ? { ...opened, source: resolve(file) } : opened;
    } catch (error) {
      throw error instanceof FormatError ? error : new FormatError(`Cannot read "${file}": ${reasonOf(error)}.`);
    }
  };
  watchFile(file, { interval: INTERVAL }, () => reload(read));
  reload(read);
}

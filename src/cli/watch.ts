import { readFileSync, watchFile } from "node:fs";
import { resolve } from "node:path";
import { type Opened, readOpened } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { textOfFile } from "../formats/parsing/file.ts";
import { reasonOf } from "./failure.ts";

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

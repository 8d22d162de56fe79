import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { decodeText } from "../formats/parsing/text.ts";
import { type Store, StoreFull } from "../profile/store.ts";
import { replaceFile } from "./replace-file.ts";
import { saveFolder } from "./save-folder.ts";

/** The folder may be one that the player uses for other things, so only files with this ending are touched. */
const ENDING = ".save.json";
const TEMPORARY = /\.save\.json\.\d+\.tmp$/;
/** A younger temporary file may belong to a write that is still going on. */
const ABANDONED_MS = 60_000;
/** Among the entries are the tokens by which servers know the player. */
const PRIVATE = 0o600;

/** A file per key. The folder is not made until there is something to put in it. */
export function fileStore(): Store {
  const folder = saveFolder();
  const pathOf = (key: string) => join(folder, key + ENDING);
  const names = () => unlessMissing(() => readdirSync(folder)) ?? [];
  let swept = false;
  return {
    keys: () => names().flatMap((name) => (name.endsWith(ENDING) ? [name.slice(0, -ENDING.length)] : [])),
    read: (key) => unlessMissing(() => decodeText(readFileSync(pathOf(key)))),
    write(key, text) {
      try {
        mkdirSync(folder, { recursive: true });
        if (!swept) for (const name of names()) if (TEMPORARY.test(name)) sweep(join(folder, name));
        swept = true;
        replaceFile(pathOf(key), text, PRIVATE);
      } catch (error) {
        throw ["ENOSPC", "EDQUOT", "EFBIG"].some((code) => hasCode(error, code)) ? new StoreFull() : error;
      }
    },
    remove: (key) => rmSync(pathOf(key), { force: true }),
    rename: (from, to) => unlessMissing(() => renameSync(pathOf(from), pathOf(to))),
  };
}

function sweep(path: string): void {
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Math.abs(Date.now() - written) > ABANDONED_MS) rmSync(path, { force: true });
}

/** Writes a new file in the working folder, numbering the name if it is taken, and returns its path. */
export function saveFile(wanted: string, text: string): string {
  const { name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const path = join(process.cwd(), `${name}${number > 1 ? `-${number}` : ""}${ext}`);
    try {
      closeSync(openSync(path, "wx"));
    } catch (error) {
      if (hasCode(error, "EEXIST")) continue;
      throw error;
    }
    try {
      replaceFile(path, text);
      return path;
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  }
}

function unlessMissing<Output>(act: () => Output): Output | undefined {
  try {
    return act();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import envPaths from "env-paths";
import { decodeText } from "../formats/parsing/text.ts";
import { type Store, StoreFull } from "../profile/store.ts";

/** The folder may be one that the player uses for other things, so only files with this ending are touched. */
const ENDING = ".save.json";
const TEMPORARY = /\.save\.json\.\d+\.tmp$/;
/** A younger temporary file may belong to a write that is still going on. */
const ABANDONED_MS = 60_000;

export function saveFolder(): string {
  return resolve(process.env.SPILLWAY_HOME || envPaths("spillway", { suffix: "" }).data);
}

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
        replaceFile(pathOf(key), text);
      } catch (error) {
        throw hasCode(error, "ENOSPC") || hasCode(error, "EDQUOT") ? new StoreFull() : error;
      }
    },
    remove: (key) => rmSync(pathOf(key), { force: true }),
    rename: (from, to) => unlessMissing(() => renameSync(pathOf(from), pathOf(to))),
  };
}

/** A kill, a power cut or a full disk at any moment leaves the old file or the new one. */
function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { flush: true });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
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
      writeFileSync(path, text, { flag: "wx" });
      return path;
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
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

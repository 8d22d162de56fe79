import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { inPart } from "../app/services/parts.ts";
import type { Opened } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { textOfFile } from "../formats/parsing/file.ts";
import { checkProfileLength } from "../formats/parsing/limits.ts";

const formats = inPart("formats", () => import("../formats/links/opened.ts"));

/** What a paste stands for: the file that it names, as dropping one on a terminal does, or else itself. */
export function readPasted(pasted: string): Opened | undefined {
  const text = pasted.trim();
  if (text === "") return undefined;
  const path = text.includes("\n") ? undefined : spellings(text).find(isFile);
  if (path) return formats().readOpened(contentsOf(path));
  if (/^["']?(?:[~.]{0,2}\/[^/]|[a-z]:\\)[^\n#]*$|^[^\n#]*\.(?:txt|json)["']?$/i.test(text)) {
    throw new FormatError(`There is no file called ${text.slice(0, 200)}.`);
  }
  return formats().readOpened(pasted);
}

/** Terminals quote a dropped file's path as a shell would want it, or give its address. */
function spellings(text: string): string[] {
  const unquoted = /^(["'])(.*)\1$/.exec(text)?.[2].replaceAll("'\\''", "'") ?? text.replace(/\\(.)/g, "$1");
  const home = (path: string) => path.replace(/^~(?=[/\\])/, () => homedir());
  return [text, home(text), home(unquoted)];
}

function located(path: string): string {
  return /^file:[^#]*$/.test(path) ? fileURLToPath(path) : path;
}

function isFile(path: string): boolean {
  try {
    return statSync(located(path)).isFile();
  } catch {
    return false;
  }
}

function contentsOf(path: string): string {
  try {
    checkProfileLength(statSync(located(path)).size);
    return textOfFile(readFileSync(located(path)));
  } catch (error) {
    throw error instanceof FormatError
      ? error
      : new FormatError(`That file cannot be read: ${(error as Error).message}`);
  }
}

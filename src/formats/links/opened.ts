import type { Board, Mode } from "../../game/families.ts";
import type { Replay } from "../../game/replay.ts";
import { checkPlayable, readBoard } from "../boards/boards.ts";
import { FormatError } from "../parsing/error.ts";
import { checkLength } from "../parsing/limits.ts";
import { unwrapped, within } from "../saves/document.ts";
import { readReplay } from "../saves/replay.ts";
import { isSave } from "../saves/save.ts";
import { damaged, findCode } from "./link.ts";
import { type Options, readMode, readOptions } from "./options.ts";

// Every host has this, but the core's types describe no host.
declare const URLSearchParams: new (query: string) => Iterable<[string, string]>;

export type Opened =
  | { kind: "board"; board: Board; deal?: number }
  | { kind: "replay"; replay: Replay }
  | { kind: "profile"; text: string }
  | { kind: "request"; mode: Mode; options: Options };

/** A page's address, or a fragment by itself, up to the first space or the mark that closes it. */
const LINK = /(?:\b(?:https?|file):[^\s#]{0,2000}#|\.html#|^#?(?=\w+=))([^\s<>"]*)/i;

/** Recognises anything that a player may paste, drop or name. */
export function readOpened(whole: string): Opened {
  checkLength(whole.length);
  // A board's comment may say which link it came from.
  const text = unwrapped(whole);
  if (text[0] === "{" && isSave(text)) return { kind: "profile", text };
  if (text[0] === "{" && /"(version|rounds|result)"\s*:/.test(text) && !/"tiles"\s*:/.test(text)) {
    return { kind: "replay", replay: readReplay(text) };
  }
  const shared = openCode(text);
  if (shared) return shared;
  try {
    const board = readBoard(whole);
    checkPlayable(board);
    return { kind: "board", board };
  } catch (error) {
    const fragment = LINK.exec(text)?.[1];
    const linked = fragment && readFragment(fragment.replace(/[.,;:!?)\]']{1,9}$/, ""));
    if (linked) return linked;
    throw error;
  }
}

/** Reads a replay, or a link or code that holds one. */
export function readOpenedReplay(text: string): Replay {
  checkLength(text.length);
  if (isSave(text)) throw new FormatError("This is a profile, not a replay.");
  const shared = unwrapped(text)[0] === "{" ? undefined : findCode(text);
  if (!shared) return readReplay(text);
  if ("replay" in shared) return shared.replay;
  throw new FormatError("This link or code holds a board to play, not a replay.");
}

/** Reads what follows the `#` of the page's address: a code, or a game's mode and options. */
export function readFragment(fragment: string): Opened | undefined {
  const text = fragment.replace(/^#/, "").trim();
  if (text === "") return undefined;
  const raw = Object.fromEntries(Array.from(new URLSearchParams(text), readPair));
  if (raw.mode !== undefined) {
    return within("This link is damaged.", () => {
      const mode = readMode(raw.mode);
      return { kind: "request", mode, options: readOptions(mode, raw, "play") };
    });
  }
  const shared = openCode([...new URLSearchParams(text)].flat().join(""));
  if (shared) return shared;
  throw damaged("it holds neither a game nor a mode.");
}

function openCode(text: string): Opened | undefined {
  const shared = findCode(text);
  return shared && ("replay" in shared ? { kind: "replay", ...shared } : { kind: "board", ...shared });
}

/** A key by itself, such as `wrap`, means yes. */
function readPair([key, value]: [string, string]): [key: string, value: string] {
  return [key.toLowerCase(), value || (/^seed$/i.test(key) ? "" : "yes")];
}

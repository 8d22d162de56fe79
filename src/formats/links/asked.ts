import type { Mode } from "../../game/families.ts";
import { FormatError } from "../parsing/error.ts";
import { within } from "../saves/document.ts";
import { type Options, readGame } from "./options.ts";

// Every host has this, but the core's types describe no host.
declare const URLSearchParams: new (query: string) => Iterable<[string, string]>;

/** What a link can ask for by name, with no board or replay in it. */
export type Asked =
  | { kind: "daily" }
  | { kind: "editor" }
  | /** With no name, a quick match. */ { kind: "room"; name?: string }
  | { kind: "recovery"; code: string }
  | { kind: "request"; mode: Mode; options: Options };

export function isRoomName(text: string): boolean {
  return /^[a-z0-9-]{1,40}$/i.test(text);
}

/** Reads what follows the `#` of the page's address, if it is a mode and its options. */
export function readAsked(fragment: string): Asked | undefined {
  const text = fragment.replace(/^#/, "").trim();
  const raw = Object.fromEntries(Array.from(new URLSearchParams(text), readPair));
  if (raw.recover !== undefined) return { kind: "recovery", code: raw.recover };
  if (raw.room !== undefined) {
    if (isRoomName(raw.room)) return { kind: "room", name: raw.room };
    throw new FormatError("This link is damaged. A room's name is 1 to 40 letters, digits and hyphens.");
  }
  if (raw.mode?.toLowerCase() === "daily") return { kind: "daily" };
  if (raw.mode?.toLowerCase() === "editor") return { kind: "editor" };
  if (raw.mode !== undefined) {
    return within("This link is damaged.", () => ({ kind: "request", ...readGame(raw.mode, raw) }));
  }
  return undefined;
}

/** A key by itself, such as `wrap`, means yes. */
function readPair([key, value]: [string, string]): [key: string, value: string] {
  return [key.toLowerCase(), value || (/^(seed|room)$/i.test(key) ? "" : "yes")];
}

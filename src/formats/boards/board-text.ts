import { MODES } from "../../game/families.ts";
import { sidesOf } from "../../pipes/side.ts";
import { expected } from "../parsing/error.ts";
import { Headers, headerOn, nearest } from "../parsing/headers.ts";
import { NET_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";
import { readChoice } from "../parsing/value.ts";
import { maskAt } from "./glyph.ts";
import { LEGEND_KINDS } from "./legend.ts";
import { LEVEL_KEYS, readLevel } from "./level-text.ts";
import type { Chooser, Reading } from "./puzzle-text.ts";
import { NET_KEYS, readNet, readTap, TAP_KEYS } from "./puzzle-text.ts";
import { ROUTE_KEYS, readRoute } from "./route-text.ts";

const KEYS = [...LEVEL_KEYS, ...ROUTE_KEYS, ...TAP_KEYS, ...NET_KEYS];
const WORDS_KEYS = ["name", "title", "note"];

/** Reads the board that fills the rest of a section and starts on the line `start`. */
export function readBoardText(lines: Lines, start: Span, choose: Chooser): Reading {
  const headers = new Headers(lines);
  // With a mode or any setting, the notation is ours, in which a board wraps only if it says so.
  const isBareDrawing = headers.names.every((name) => WORDS_KEYS.includes(name));
  const mode = headers.take("mode", (header) => readChoice(header, MODES)) ?? impliedMode(headers.names, lines);
  if (lines.next && lacksColon(lines.next)) throw expected('"key: value", with a colon', lines.next.text, lines.next);
  if (mode === "route") return { board: readRoute(headers, lines, start) };
  if (mode === "tap") return readTap(headers, lines, start, choose);
  return mode === "net"
    ? readNet(headers, lines, start, isBareDrawing, choose)
    : { board: readLevel(mode, headers, lines, start) };
}

function impliedMode(keys: readonly string[], lines: Lines): "tap" | "net" | "rush" | "route" {
  if (keys.includes("tray")) return "route";
  if (keys.includes("tap")) return "tap";
  if (keys.some((key) => /^(wrap|grid|walls-.*)$/.test(key))) return "net";
  if (!keys.every((key) => NET_KEYS.includes(key))) return "rush";
  // Only a puzzle has dead ends and tees, and only a level has a source.
  let branches = false;
  let rows = 0;
  for (const { text } of lines.fork()) {
    if (/[\^>v<]/i.test(text)) return "rush";
    branches ||= hasPuzzleTile(text.slice(0, NET_LIMIT.side));
    if (++rows > NET_LIMIT.side) break;
  }
  return branches ? "net" : "rush";
}

function hasPuzzleTile(row: string): boolean {
  return [...row].some((character) => sidesOf(maskAt(character, 0) ?? 0).length % 2 === 1);
}

/**
 * Whether a line is a title, which is passed over. A header or a row with a slip in it must not be taken for one, or
 * the board would quietly be read without it.
 */
export function isTitle(line: Span, lines: Lines): boolean {
  const text = line.text.slice(0, 200);
  // A setting behind an invisible character, a bullet or mail's quote mark is pointed out, where it would be missed.
  const marked = /^[\p{C}\ufffd>*•"'-][\p{C}\ufffd\s>*•"'-]*([a-z-]+)[*"']*\s*:/iu.exec(text)?.[1].toLowerCase();
  if (marked && KEYS.includes(marked) && !WORDS_KEYS.includes(marked)) return false;
  // The name of a mode as well as a key. A Tap board that lost its `tap` this way would still be refused.
  if (/^Tap\b(?!\s*:\s*\d+$)/.test(text)) return true;
  if (/^pack\s*:/i.test(text)) return true;
  if (/^https?:\/\//i.test(text)) return true;
  if (/^[-|+.#^>v<LJ7F]+$/i.test(text) && (/[-|+].*[-|+]/.test(text) || isAsWideAsNext(line, lines))) return false;
  const header = headerOn(line);
  if (header) {
    const defines =
      header.name.length === 1 && nearest(header.text.toLowerCase().split(/\s/, 1)[0].slice(0, 20), LEGEND_KINDS);
    const looksLikeKey = /^[a-z][\w-]*:./.test(text) || /^[\w-]+:\s*[\d.,]+$/.test(text);
    // A label or a phrase, as in "map:" and "Map: the old mill", is no setting's value.
    const isValue = /^\S+$|^[\d\s.,;x]+$/.test(header.text) || (KEYS.includes(header.name) && !/^grid:$/i.test(text));
    const isWords = header.text !== "" && nearest(header.name, WORDS_KEYS);
    const slip = (isValue || isWords) && !/^(date|game)$/.test(header.name) && nearest(header.name, KEYS);
    return !defines && !looksLikeKey && !slip;
  }
  if (lacksColon(line)) return false;
  if (/^[=*_~]{3,}$/.test(text) || (/\p{L}{3}/u.test(text) && /\s/.test(text))) return true;
  // Dashes round a word are only a title's trimming.
  const drawn = text.match(/[.^><|]/.test(text) ? /[-|+.#^>v<─-╿]/gi : /[#v─-╿]/gi)?.length ?? 0;
  return /[\p{L}\d]/u.test(text) && drawn < text.length / 2 && !/[─-╿]/.test(text);
}

function isAsWideAsNext({ text }: Span, lines: Lines): boolean {
  const ahead = lines.fork();
  ahead.advance();
  return (ahead.next ?? ahead.divider)?.text.length === text.length;
}

/** Such as `target 10` or `mode = net`. */
function lacksColon({ text }: Span): boolean {
  const [, key] = /^([a-z-]{1,30})(?:\s*=|\s+(?:[\d.,]+|rush|campaign|route|tap|net|yes|no)$)/i.exec(text) ?? [];
  return KEYS.includes(key?.toLowerCase());
}

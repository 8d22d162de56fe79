// What can be asked for by name, in a link or on the command line: a mode and its options, the editor, or a room.

import { MODES, type Mode, offered } from "../../game/families.ts";
import { MOST_HANDICAP } from "../../laying/duel/terms.ts";
import { SHARINGS, type Sharing } from "../../laying/pair.ts";
import type { Size } from "../../pipes/grid.ts";
import { gridOn } from "../../pipes/mesh.ts";
import { TILING_NAMES, type TilingName } from "../../pipes/tilings.ts";
import { difficultiesOf, type NetDifficulty, OUTLINES, type Outline } from "../../turning/board.ts";
import { FormatError } from "../parsing/error.ts";
import { BOARD_LIMIT, checkSize, type Limit, NET_LIMIT, PLAY_LIMIT, ROUTE_LIMIT } from "../parsing/limits.ts";
import { readChoice, readNumber, readWhole, readYes, refuse, type Value } from "../parsing/value.ts";
import { within } from "../saves/document.ts";

export const GENERATED_MODES = offered({ rush: true, tap: true, net: true, route: true, campaign: false, duel: false });

/** What a player may ask of a new game, on the command line or in a link. */
export interface Options {
  seed?: string;
  level?: number;
  queues?: 1 | 2;
  /** In place of a Rush run, one bonus round. */
  bonus?: true;
  size?: Size;
  difficulty?: NetDifficulty;
  wrap?: boolean;
  /** The share of the possible walls to put up, from 0 to 1. */
  walls?: number;
  /** With any but squares, `size` is nominal. */
  grid?: TilingName;
  outline?: Outline;
  /** From 0 for long corridors to 1 for many branches. */
  branching?: number;
  /** Rush for two on one board. */
  players?: Sharing;
  /** Who takes a duel's second seat: a bot, by its rung of the ladder from 1, or a second person. */
  rival?: number | "friend";
  /** Steps of help for a duel's second seat, or below 0 for its first. */
  handicap?: number;
}

type GameName = (typeof GAME_NAMES)[number];
type RawOptions = Record<string, string | number | boolean | undefined>;

export const LAST_LEVEL = { rush: 9999, campaign: 36 };
export const LAST_RIVAL = 6;
export const LEAST_SIDE = 3;

/** What may be asked for by name. A bonus round is a Rush board, so it is no mode of its own. */
export const GAME_NAMES = [...MODES, "bonus"] as const;

/** Reads the name of a game to play, and its options. */
export function readGame(text: string, raw: RawOptions): { mode: Mode; options: Options } {
  const name = readChoice({ name: "the mode", text }, GAME_NAMES);
  const options = readOptions(name, raw, "play");
  return name === "bonus" ? { mode: "rush", options: { ...options, bonus: true } } : { mode: name, options };
}

export function readQueues(text: string): 1 | 2 {
  return readWhole({ name: "queues", text }, 1, 2) as 1 | 2;
}

/** Reads the options that are there, and refuses one that the mode has no use for. Other keys are not its business. */
export function readOptions(mode: GameName, raw: RawOptions, purpose: "play" | "generate"): Options {
  const options: Options = {};
  const read = <Key extends keyof Options>(
    key: Key,
    modes: readonly GameName[],
    as: (value: Value) => Options[Key],
  ) => {
    if (raw[key] === undefined || raw[key] === false) return;
    if (!modes.includes(mode))
      throw new FormatError(
        `The ${key} option is for ${modes.join(", ").replace(/, (?=\w+$)/, " and ")}, not ${mode}.`,
      );
    options[key] = as({ name: key, text: String(raw[key]) });
  };
  const limit = purpose === "play" ? PLAY_LIMIT : mode === "net" ? NET_LIMIT : BOARD_LIMIT;
  read("seed", GAME_NAMES, (value) => value.text);
  read("level", ["rush", "campaign"], (value) => readWhole(value, 1, LAST_LEVEL[mode as "rush" | "campaign"]));
  read("queues", ["rush", "campaign", "bonus"], ({ text }) => readQueues(text));
  read("size", ["tap", "net", "route"], (value) => readSize(value, mode === "route" ? ROUTE_LIMIT : limit));
  read("difficulty", ["tap", "net", "route"], (value) => readChoice(value, difficultiesOf(mode)));
  read("wrap", ["net"], readYes);
  read("walls", ["net"], (value) => readNumber(value, 0, 1));
  read("grid", ["net"], (value) => readChoice(value, TILING_NAMES));
  read("outline", ["net"], (value) => readChoice(value, OUTLINES));
  read("branching", ["net"], (value) => readNumber(value, 0, 1));
  if (options.grid && options.size) checkSize(gridOn(options.grid, options.size, options.wrap ?? false), limit);
  read("players", ["rush"], (value) => readChoice(value, SHARINGS));
  if (options.players && options.queues === 2) throw new FormatError("Two on one board have a queue each, not two.");
  read("rival", ["duel"], readRival);
  read("handicap", ["duel"], readHandicap);
  return options;
}

/** `WxH`, or one number for a square. */
function readSize(value: Value, limit: Limit): Size {
  const [, width, height = width] = /^(\d+)(?: ?[x×] ?(\d+))?$/i.exec(value.text.trim()) ?? [];
  const size = { width: Number(width), height: Number(height) };
  checkSize({ width: size.width || 0, height: size.height || 0 }, limit);
  if (size.width >= LEAST_SIDE && size.height >= LEAST_SIDE) return size;
  return refuse(value, `WIDTHxHEIGHT, from ${LEAST_SIDE}x${LEAST_SIDE} to ${limit.side}x${limit.side}`);
}

function readRival(value: Value): Options["rival"] {
  const typed = value.text.trim().toLowerCase();
  if (typed === "friend") return typed;
  const rung = Number(/^\d$/.exec(typed));
  return rung >= 1 && rung <= LAST_RIVAL ? rung : refuse(value, `a number from 1 to ${LAST_RIVAL}, or friend`);
}

function readHandicap(value: Value): number {
  const steps = Number(/^[+-]?\d$/.exec(value.text.trim())?.[0]);
  if (Math.abs(steps) <= MOST_HANDICAP) return steps;
  return refuse(value, `a whole number from -${MOST_HANDICAP} to ${MOST_HANDICAP}`);
}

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

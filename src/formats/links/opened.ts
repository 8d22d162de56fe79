import type { Board, Command } from "../../game/families.ts";
import type { Replay } from "../../game/replay.ts";
import type { Deal } from "../../laying/dealer.ts";
import { checkPlayable } from "../boards/board-text.ts";
import type { ReadBoard } from "../boards/boards.ts";
import { readBoards } from "../boards/boards.ts";
import { hasLine, laysOutBoard } from "../boards/notations.ts";
import { type Pack, packNameIn, packOf, readPackLevel } from "../boards/pack.ts";
import { isBareHex } from "../other-games/bare-hex.ts";
import { isId, isWholeId, mentionsId } from "../other-games/id.ts";
import { isTathamSave, playableHere, readTathamSave } from "../other-games/tatham-save.ts";
import { FormatError } from "../parsing/error.ts";
import { checkLength, checkProfileLength } from "../parsing/limits.ts";
import { Lines, uncommented } from "../parsing/lines.ts";
import type { Challenge } from "../saves/challenge.ts";
import { isDocument, isSave, unwrapped } from "../saves/document.ts";
import { readReplay } from "../saves/replay.ts";
import { damaged, findCode, holdsCode } from "./link.ts";
import { type Asked, readAsked } from "./options.ts";

export type Opened =
  /** `commands` have been played on it already, in another program. */
  | {
      kind: "board";
      board: Board;
      deal?: Deal;
      commands?: readonly Command[];
      assisted?: boolean;
      wrapInferred?: true;
    }
  | { kind: "replay"; replay: Replay }
  | { kind: "profile"; text: string }
  | { kind: "challenge"; challenge: Challenge }
  /** `cut` is whether the file held more boards than a pack can. A later pack from the same `source` replaces it. */
  | { kind: "pack"; pack: Pack; cut?: boolean; source?: string }
  | Asked;

/** A mode and its options, after a page's address or by themselves, up to a space or the mark that closes them. */
const LINK = /(?:#|^)(?=(?:[^\s#&]{1,2000}&){0,20}(?:mode|room)=)([^\s<>"]*)/i;

/** Recognises anything that a player may paste, drop or name. */
export function readOpened(whole: string): Opened {
  (isSave(whole) ? checkProfileLength : checkLength)(whole.length);
  const opened = readDocumentOrLink(whole) ?? readSavedNet(whole) ?? readBoardOrPack(whole);
  if (opened.kind === "board") checkPlayable(opened.board);
  return opened;
}

function readDocumentOrLink(whole: string): Opened | undefined {
  const text = unwrapped(whole);
  if (text[0] === "{" && isSave(text)) return { kind: "profile", text };
  const isReplay = text[0] === "{" && isDocument(text) && !/"tiles"\s*:/.test(text);
  return isReplay ? { kind: "replay", replay: readReplay(text) } : readLink(uncommented(whole));
}

function readBoardOrPack(text: string): Opened {
  const read = readBoards(text);
  const boards = read.map(({ board }) => board);
  const name = packNameIn(text);
  const [{ format, ...first }] = read;
  if (boards.length === 1 && name === undefined) return { kind: "board", ...first };
  const pack = packOf(name ?? "", boards);
  return { kind: "pack", pack, cut: pack.levels.length < boards.length };
}

/** Every board in a file, or the one in a link, a code or a replay. */
export function readOpenedBoards(text: string): ReadBoard[] {
  checkLength(text.length);
  const linked = readDocumentOrLink(text);
  if (!linked) return readBoards(text);
  if (linked.kind === "board") return [{ board: linked.board, format: "text" }];
  if (linked.kind === "pack")
    return linked.pack.levels.map((level) => ({ board: readPackLevel(level), format: "text" }));
  if (linked.kind === "challenge") return [{ board: linked.challenge.attempt.replay.rounds[0].board, format: "text" }];
  if (linked.kind === "replay") return [{ board: linked.replay.rounds[0].board, format: "text" }];
  if (linked.kind === "profile") throw new FormatError("This is a profile, not a board.");
  throw new FormatError("This link asks for a new game, and holds no board. Open it, and use Share for one that does.");
}

/** Reads a replay, or a link or code that holds one. */
export function readOpenedReplay(text: string): Replay {
  return readOpenedAttempt(text).replay;
}

/** The same, with the name that a challenge is signed with. */
export function readOpenedAttempt(text: string): { replay: Replay; name?: string } {
  checkLength(text.length);
  const isJson = unwrapped(text)[0] === "{";
  if (isJson && isSave(text)) throw new FormatError("This is a profile, not a replay.");
  const shared = isJson ? undefined : findCode(uncommented(text));
  if (!shared) return { replay: readReplay(text) };
  if ("replay" in shared) return shared;
  if ("challenge" in shared) return shared.challenge.attempt;
  throw new FormatError("This link or code holds a board to play, not a replay.");
}

/** Reads what follows the `#` of the page's address: a game's mode and options, a code, or a Net ID. */
export function readFragment(fragment: string): Opened | undefined {
  const text = fragment.replace(/^#/, "").trim();
  if (text === "") return undefined;
  const asked = readAsked(text);
  if (asked) return asked;
  if (isId(text)) return readOpened(text);
  const shared = openCode(text);
  if (shared) return shared;
  throw damaged("it holds neither a game nor a mode.");
}

/** Whether an argument that names no file is meant as the thing itself: an ID, a code, a link or a board. */
export function isGivenWhole(argument: string): boolean {
  const lines = new Lines(uncommented(argument));
  const linked = /^\{\s*"|https?:\/\/|hexapipes\.vercel|#\w+=|^mode=|^sw\d+[BRPC]|[\n─-╿]/i.test(argument);
  return linked || holdsCode(argument) || isId(argument) || isBareHex(lines) || mentionsId(lines);
}

/** One of our own links or codes. Where a board is laid out, anything that looks like one is only a note. */
function readLink(whole: string): Opened | undefined {
  const lines = new Lines(whole);
  if (laysOutBoard(lines) || hasLine(lines, isWholeId)) return undefined;
  const text = unwrapped(whole);
  const fragment = LINK.exec(text)?.[1];
  if (fragment) return readFragment(fragment.replace(/[.,;:!?)\]']{1,9}$/, ""));
  return holdsCode(text) || !mentionsId(lines) ? openCode(text) : undefined;
}

function readSavedNet(text: string): Opened | undefined {
  const lines = new Lines(text);
  if (!hasLine(lines, isTathamSave)) return undefined;
  for (; ; lines.advance()) {
    if (!lines.next || !isTathamSave(lines.next.text)) continue;
    const game = readTathamSave(lines, lines.next);
    checkPlayable(game.board);
    return { kind: "board", ...playableHere(game) };
  }
}

function openCode(text: string): Opened | undefined {
  const shared = findCode(text);
  if (shared && "challenge" in shared) return { kind: "challenge", ...shared };
  if (shared && "pack" in shared) return { kind: "pack", ...shared };
  return shared && ("replay" in shared ? { kind: "replay", ...shared } : { kind: "board", ...shared });
}

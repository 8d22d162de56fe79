import * as v from "valibot";
import type { Replay, Start } from "../../game/replay.ts";
import { seedOf } from "../../pipes/random.ts";
import { type Pack, readPack, writePack } from "../boards/pack.ts";
import { FormatError } from "../parsing/error.ts";
import { decodeText, encodeText, halfWidth } from "../parsing/text.ts";
import { type Challenge, packChallenge, readChallenge } from "../saves/challenge.ts";
import { NewerError, readDocument, VERSION, within } from "../saves/document.ts";
import { packReplay, readReplay } from "../saves/replay.ts";
import { packStart, StartSchema, unpackStart } from "../saves/start.ts";
import { compress, decompress, MOST_BYTES } from "./compress.ts";

export type Shared = Start | { readonly replay: Replay } | { readonly pack: Pack } | { readonly challenge: Challenge };

const LONGEST_LINK = 2000;

/** What most codes would otherwise have to spell out. Every code ever shared depends on it: it must never change. */
export const PRIMER = encodeText(
  '{"version":1,"board":"mode: tap\\ntap: 1\\ndrain: 1\\n─│└┌┐┘┼╵╶╷╴├┬┤┴\\nmode: net\\nwrap: yes\\n","deal":0}' +
    '{"version":1,"mode":"rush","title":"","level":1,"assisted":false,"result":{"outcome":"won","score":,"ticks":},' +
    '"rounds":[{"board":"mode: rush\\ntarget: 10\\nfuse: 20\\npace: 1.5\\n..........\\n","deal":,"tuning":{' +
    '"pipePoints":50,"extraPipePoints":100,"bonusPoints":500,"extraBonusPoints":1000,"crossPoints":500,' +
    '"drainPoints":1000,"earlyPoints":25,"crossGoal":5,"crossGoalPoints":0,"replaceCost":0,"replaceDelay":0,' +
    '"unusedCost":0,"fastSpeed":6,"reservoirTime":5,"pumpReach":4,"pumpSpeed":3,"straightWeight":3,"elbowWeight":2,' +
    '"crossWeight":1,"drought":15},"ticks":,"commands":"',
);

/** The version, a letter for a board, replay, pack or challenge, the compressed JSON, and a checksum that also marks the end. */
const CODE = /(sw(\d{1,9})([BRPC])\.([\w-]*))(?:\.([\da-f]{8}))?/;

export function writeCode(shared: Shared): string {
  const [letter, json] = contentOf(shared);
  const bytes = encodeText(JSON.stringify(json));
  if (bytes.length > MOST_BYTES) throw new FormatError("This game is too long for a link or code. Save its replay.");
  const body = `sw${VERSION}${letter}.${writeBase64(compress(bytes, PRIMER))}`;
  return `${body}.${checksumOf(body)}`;
}

function contentOf(shared: Shared): [letter: string, json: object] {
  if ("replay" in shared) return ["R", packReplay(shared.replay)];
  if ("challenge" in shared) return ["C", packChallenge(shared.challenge)];
  if ("pack" in shared) return ["P", { version: VERSION, pack: writePack(shared.pack) }];
  return ["B", { version: VERSION, ...packStart(shared) }];
}

/** A link if the page has an address and the link is short enough to survive being sent, or else the bare code. */
export function linkTo(address: string | undefined, shared: Shared): { text: string; isLink: boolean } {
  const code = writeCode(shared);
  const link = address && `${address.split("#")[0]}#${code}`;
  return link && link.length <= LONGEST_LINK ? { text: link, isLink: true } : { text: code, isLink: false };
}

/** Whether a text has a code in it, or what is left of one. */
export function holdsCode(text: string): boolean {
  return /sw\d{1,9}[BRPC]\.[\w-]{8}|(^|#)sw\d{1,9}[BRPC]|[\w-]{20}\.[\da-f]{8}$/.test(joinedUp(text));
}

/** Mail and chat put in line breaks, quote marks, invisible hyphens, backslashes and escapes. A code has none. */
function joinedUp(text: string): string {
  return halfWidth(text)
    .replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s>\\\p{Cf}]/gu, "");
}

/** Reads the code in a text, if there is one, however it has been wrapped, quoted or talked around. */
export function findCode(text: string): Shared | undefined {
  const joined = joinedUp(text);
  const [, body, version, letter, payload, checksum] = CODE.exec(joined) ?? [];
  if (!body) {
    if (/(^|#)sw\d|[\w-]{20}\.[\da-f]{8}/.test(joined)) throw damaged("its start is missing or changed.");
    return undefined;
  }
  if (checksum === checksumOf(body) && Number(version) > VERSION) throw new NewerError("link or code", Number(version));
  if (checksum !== checksumOf(body)) throw damaged(checksum ? "part of it has changed." : "it is cut short.");
  const bytes = payload.length % 4 !== 1 && decompress(readBase64(payload), PRIMER);
  if (!bytes) throw damaged("it cannot be unpacked.");
  const json = decodeText(bytes);
  return within("This link or code is damaged.", () => {
    if (letter === "C") return { challenge: readChallenge(json) };
    if (letter === "P") return { pack: readPack(readDocument("board", v.object({ pack: v.string() }), json).pack) };
    return letter === "R" ? { replay: readReplay(json) } : unpackStart(readDocument("board", StartSchema, json));
  });
}

export function damaged(how: string): FormatError {
  return new FormatError(`This link or code is damaged: ${how}`);
}

function checksumOf(body: string): string {
  return seedOf(body).toString(16).padStart(8, "0");
}

// Every host has these two, but the core's types describe no host.
declare function btoa(bytes: string): string;
declare function atob(text: string): string;

/** The alphabet that is safe in an address, without padding. */
function writeBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function readBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

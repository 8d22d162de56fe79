import { deflateSync, Inflate } from "fflate/browser";
import { seedOf } from "../pipes/random.ts";
import { readBase64, writeBase64 } from "./base64.ts";
import { NewerError, readDocument, VERSION, within } from "./document.ts";
import { FormatError } from "./error.ts";
import { type Replay, readReplay, writeReplay } from "./replay.ts";
import { packStart, type Start, StartSchema, unpackStart } from "./start.ts";
import { decodeText, encodeText } from "./text.ts";

export type Shared = Start | { readonly replay: Replay };

const LONGEST_LINK = 2000;
const MOST_BYTES = 4 * 2 ** 20;
/** Deflate grows a thousandfold at most, so inflating this much at a time cannot overshoot far. */
const GULP = 1024;

/** What most codes would otherwise have to spell out. Every code ever shared depends on it: it must never change. */
const DICTIONARY =
  '{"version":1,"mode":"rush","title":"","level":1,"assisted":false,"result":{"outcome":"won","score":,"ticks":},' +
  '"rounds":[{"board":"mode: rush\\ntarget: 10\\nfuse: 20\\npace: 1.5\\n..........\\n","deal":,"tuning":{' +
  '"pipePoints":50,"extraPipePoints":100,"bonusPoints":500,"extraBonusPoints":1000,"crossPoints":500,' +
  '"drainPoints":1000,"earlyPoints":25,"crossGoal":5,"crossGoalPoints":0,"replaceCost":0,"replaceDelay":0,' +
  '"unusedCost":0,"fastSpeed":6,"reservoirTime":5,"pumpReach":4,"pumpSpeed":3,"straightWeight":3,"elbowWeight":2,' +
  '"crossWeight":1,"drought":15},"ticks":,"commands":"';

/** The version, B for a board or R for a replay, the deflated JSON, and a checksum that also marks the end. */
const CODE = /(sw(\d{1,9})([BR])\.([\w-]*))(?:\.([\da-f]{8}))?/;

export function writeCode(shared: Shared): string {
  const [letter, json] =
    "replay" in shared
      ? ["R", writeReplay(shared.replay)]
      : ["B", JSON.stringify({ version: VERSION, ...packStart(shared) })];
  const bytes = deflateSync(encodeText(json), { level: 9, dictionary: encodeText(DICTIONARY) });
  const body = `sw${VERSION}${letter}.${writeBase64(bytes)}`;
  return `${body}.${checksumOf(body)}`;
}

/** A link if the page has an address and the link is short enough to survive being sent, or else the bare code. */
export function linkTo(address: string | undefined, shared: Shared): { text: string; isLink: boolean } {
  const code = writeCode(shared);
  const link = address && `${address.split("#")[0]}#${code}`;
  return link && link.length <= LONGEST_LINK ? { text: link, isLink: true } : { text: code, isLink: false };
}

/** Whether a text, such as an argument that might be a file's name, is sure to be a code or a link with one. */
export function holdsCode(text: string): boolean {
  return /(^|#)sw\d+[BR]\.[\w-]{20}/.test(text);
}

/** Reads the code in a text, if there is one, however it has been wrapped, quoted or talked around. */
export function findCode(text: string): Shared | undefined {
  // Mail and chat put in line breaks, quote marks, invisible hyphens and backslashes. A code has none of its own.
  const squeezed = text.replace(/(?:%0[AD]|%20|[\s>\\\p{Cf}])/giu, "");
  const [, body, version, letter, payload, checksum] = CODE.exec(squeezed) ?? [];
  if (!body) {
    if (/(^|#)sw\d|[\w-]{20}\.[\da-f]{8}/.test(squeezed)) throw damaged("its start is missing or changed.");
    return undefined;
  }
  if (checksum === checksumOf(body) && Number(version) > VERSION) throw new NewerError("link or code", Number(version));
  if (checksum !== checksumOf(body)) throw damaged(checksum ? "part of it has changed." : "it is cut short.");
  const json = inflate(payload);
  return within("This link or code is damaged.", () =>
    letter === "R" ? { replay: readReplay(json) } : unpackStart(readDocument("board", StartSchema, json)),
  );
}

export function damaged(how: string): FormatError {
  return new FormatError(`This link or code is damaged: ${how}`);
}

function checksumOf(body: string): string {
  return seedOf(body).toString(16).padStart(8, "0");
}

function inflate(payload: string): string {
  const inflated = new Uint8Array(MOST_BYTES);
  let length = 0;
  const stream = new Inflate({ dictionary: encodeText(DICTIONARY) }, (chunk) => {
    // Throws rather than write past the end.
    inflated.set(chunk, length);
    length += chunk.length;
  });
  try {
    if (payload.length > MOST_BYTES) throw new RangeError();
    const bytes = readBase64(payload);
    for (let at = 0; at < bytes.length; at += GULP)
      stream.push(bytes.subarray(at, at + GULP), at + GULP >= bytes.length);
  } catch (error) {
    throw damaged(error instanceof RangeError ? "it holds more than any game could." : "it cannot be unpacked.");
  }
  return decodeText(inflated.subarray(0, length));
}

import * as v from "valibot";
import type { Replay } from "../../game/replay.ts";
import { FormatError } from "../parsing/error.ts";
import { printable } from "../parsing/text.ts";
import { readDocument } from "./document.ts";
import { packReplay, ReplaySchema, unpackReplay } from "./replay.ts";
import { type Request, RequestSchema } from "./save.ts";
import { versionOf } from "./versions.ts";

export const MOST_NAME = 16;

/** Someone's finished game. The result in its replay is only a claim. */
export interface Attempt {
  /** "" if they gave none. */
  readonly name: string;
  readonly replay: Replay;
}

/** A game for someone else to play, against a ghost of the sender. */
export interface Challenge {
  /** It makes the levels of a run past those that the sender reached. */
  readonly request: Request;
  readonly attempt: Attempt;
  /** The attempt that the sender was racing, if this one is being sent back. */
  readonly answers?: Attempt;
}

const AttemptSchema = v.object({ name: v.string(), replay: ReplaySchema });
const ChallengeSchema = v.object({
  request: RequestSchema,
  attempt: AttemptSchema,
  answers: v.optional(AttemptSchema),
});

export function playerName(typed: string): string {
  return [...printable(typed.replace(/\s+/g, " ")).trim()].slice(0, MOST_NAME).join("");
}

/** A challenge is only its boards: it is nobody's Daily, and no level of their packs. */
export function impersonal(asked: Request): Request {
  const { daily, pack, chapter, tutorial, lesson, challenge, ...request } = asked;
  return request;
}

export function packChallenge({ request, attempt, answers }: Challenge) {
  const pack = ({ name, replay }: Attempt) => ({ name: playerName(name), replay: packReplay(replay) });
  const packed = { request: impersonal(request), attempt: pack(attempt), answers: answers && pack(answers) };
  return { version: versionOf("board", packed), ...packed };
}

export function readChallenge(text: string): Challenge {
  const { request, attempt, answers } = readDocument("replay", ChallengeSchema, text);
  const unpack = ({ name, replay }: v.InferOutput<typeof AttemptSchema>): Attempt => {
    if (replay.mode !== request.mode) throw new FormatError(`Its replay is of ${replay.mode}, not ${request.mode}.`);
    return { name: playerName(name), replay: unpackReplay(replay) };
  };
  return { request: impersonal(request), attempt: unpack(attempt), ...(answers && { answers: unpack(answers) }) };
}

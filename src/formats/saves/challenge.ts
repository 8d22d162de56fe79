import * as v from "valibot";
import type { Replay } from "../../game/replay.ts";
import { FormatError } from "../parsing/error.ts";
import { tidyLine } from "../parsing/text.ts";
import { readDocument, VERSION } from "./document.ts";
import { packReplay, ReplaySchema, unpackReplay } from "./replay.ts";

export const MOST_NAME = 16;

/** Someone's finished game. The result in its replay is only a claim. */
export interface Attempt {
  /** "" if they gave none. */
  readonly name: string;
  readonly replay: Replay;
  /** Whether it is the player's own game, which they are racing from their records. */
  readonly own?: boolean;
}

/** A game for someone else to play, against a ghost of the sender. */
export interface Challenge {
  /** Its request makes the levels of a run past those that the sender reached. */
  readonly attempt: Attempt;
  /** The attempt that the sender was racing, if this one is being sent back. */
  readonly answers?: Attempt;
}

const AttemptSchema = v.object({ name: v.string(), own: v.optional(v.boolean()), replay: ReplaySchema });
const ChallengeSchema = v.object({
  /** Before version 3, when a replay did not name its own. */
  request: v.optional(v.looseObject({})),
  attempt: AttemptSchema,
  answers: v.optional(AttemptSchema),
});

/** The name under which versions 1 and 2 stored a player's own ghost. */
const OWN_BEFORE_3 = "your ghost";

export function playerName(typed: string): string {
  return [...tidyLine(typed).normalize()].slice(0, MOST_NAME).join("");
}

export function packChallenge({ attempt, answers }: Challenge) {
  const pack = ({ name, own, replay }: Attempt) => ({ name: playerName(name), own, replay: packReplay(replay) });
  return { version: VERSION, attempt: pack(attempt), answers: answers && pack(answers) };
}

export function readChallenge(text: string): Challenge {
  const { request, attempt, answers } = readDocument("replay", ChallengeSchema, text);
  const unpack = ({ name, own, replay }: v.InferOutput<typeof AttemptSchema>): Attempt => {
    const { mode } = attempt.replay;
    if (replay.mode !== mode) throw new FormatError(`It answers a game of ${replay.mode} with one of ${mode}.`);
    const whose = own || (request && name === OWN_BEFORE_3) ? { name: "", own: true } : { name: playerName(name) };
    return { ...whose, replay: { ...unpackReplay(replay), ...(request && { request }) } };
  };
  return { attempt: unpack(attempt), ...(answers && { answers: unpack(answers) }) };
}

import * as v from "valibot";
import type { Request } from "../catalog/request.ts";
import { DaySchema, RequestSchema, RushLevelSchema } from "../catalog/request.ts";
import { checkProfileLength, MOST_PROFILE_BYTES } from "../formats/parsing/limits.ts";
import { encodeText } from "../formats/parsing/text.ts";
import { CountSchema, check, keeping, readDocument, TitleSchema, VERSION, whole } from "../formats/saves/document.ts";
import { ReplaySchema, ResultSchema } from "../formats/saves/replay.ts";
import { MODES } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import { ChangesSchema, TimeSchema } from "./settings.ts";

export interface SavedGame {
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly request: Request;
  readonly finished: boolean;
  readonly replay: Replay;
}

const IdSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{1,64}$/));
const PLAYED = { id: IdSchema, playedAt: TimeSchema, request: RequestSchema };
/** In the second of two copies that went different ways, the id that they began with. */
const origin = v.optional(IdSchema);

const GameSchema = v.pipe(
  // `order` is `playedAt`, unless the clock was set back: then it is just past every game before.
  keeping({ ...PLAYED, origin, order: TimeSchema, finished: v.boolean(), replay: ReplaySchema }),
  v.check(({ request, replay }) => request.mode === replay.mode),
);

const list = <Item>(item: v.GenericSchema<unknown, Item>) => v.optional(v.array(item), () => []);
const assisted = v.boolean();

const FinishSchema = keeping({ ...PLAYED, title: TitleSchema, assisted, result: ResultSchema });

const SaveSchema = keeping({
  settings: v.optional(ChangesSchema, () => ({})),
  bests: list(FinishSchema),
  finishes: list(FinishSchema),
  stars: list(keeping({ level: CountSchema, assisted, stars: whole(1, 3) })),
  dailies: list(keeping({ mode: v.picklist(MODES), ...DaySchema.entries, assisted, result: ResultSchema })),
  reached: list(keeping({ level: RushLevelSchema })),
  feats: list(keeping({ id: IdSchema, at: TimeSchema })),
  lessons: list(keeping({ name: v.string() })),
  packs: list(
    keeping({
      id: IdSchema,
      origin,
      at: TimeSchema,
      name: v.string(),
      levels: v.array(v.string()),
      draft: v.boolean(),
      edits: v.optional(v.record(IdSchema, CountSchema)),
    }),
  ),
  packStars: list(keeping({ id: IdSchema, stars: whole(1, 3) })),
  helpedBoards: list(IdSchema),
  finishedBoards: list(IdSchema),
  games: list(GameSchema),
});

/** Any part of a profile: one stored entry, or all of them in an export. */
export type Save = v.InferOutput<typeof SaveSchema>;

export const EMPTY_SAVE = saveOf({});

export type PackedGame = Save["games"][number];

export function writeSave(save: Partial<Save>): string {
  const text = `${JSON.stringify({ spillway: "save", version: VERSION, ...save })}\n`;
  // A file is measured in bytes, and a character may take three.
  if (3 * text.length > MOST_PROFILE_BYTES) checkProfileLength(encodeText(text).length);
  return text;
}

/** Checks everything but what is inside its games' boards and commands. */
export function readSave(text: string): Save {
  const {
    spillway: _,
    version: __,
    ...parts
  } = readDocument("save", v.looseObject({ spillway: v.literal("save") }), text);
  return saveOf(parts);
}

/** Fills in the missing parts, and refuses what `readSave` would, so that nothing unreadable is ever stored. */
export function saveOf(parts: Partial<Save>): Save {
  return check("save", SaveSchema, parts);
}

import * as v from "valibot";
import type { Request } from "../catalog/request.ts";
import { DaySchema, RequestSchema, RushLevelSchema, SizeSchema } from "../catalog/request.ts";
import { checkProfileLength, MOST_PROFILE_BYTES } from "../formats/parsing/limits.ts";
import { encodeText } from "../formats/parsing/text.ts";
import { check, keeping, numberFrom, readDocument, TitleSchema, whole } from "../formats/saves/document.ts";
import { CountSchema, ReplaySchema, ResultSchema } from "../formats/saves/replay.ts";
import { VERSION } from "../formats/saves/versions.ts";
import { MODES } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import type { Size } from "../pipes/grid.ts";
import { TILING_NAMES, type TilingName } from "../pipes/tilings.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  NET_DIFFICULTIES,
  type NetDifficulty,
  OUTLINES,
  type Outline,
} from "../turning/board.ts";

const LAYOUTS = ["qwerty", "azerty", "dvorak", "colemak"] as const;

export interface Settings {
  /** Per cent of the normal speed. */
  readonly speed: number;
  /** The water waits to be released. */
  readonly untimed: boolean;
  readonly motion: "system" | "reduced" | "full";
  /** As the system asks, until the player says. */
  readonly contrast?: boolean;
  /** From 0 to 100. */
  readonly volume: number;
  readonly music: number;
  readonly muted: boolean;
  readonly theme: "system" | "dark" | "light";
  /** The keys and buttons of each action that the player has remapped. */
  readonly bindings: Readonly<Record<string, readonly string[]>>;
  readonly layout: (typeof LAYOUTS)[number];
  /** A puzzle's time is shown only once it is solved. */
  readonly hideClock: boolean;
  /** Which way a press turns a tile. */
  readonly anticlockwise: boolean;
  /** A tile turns when its marks leave it one way to lie. */
  readonly autoTurn: boolean;
  readonly groupColours: boolean;
  /** What a challenge is signed with. */
  readonly name: string;
  /** The first game's prompts have been seen through. */
  readonly taught: boolean;
  /** The first steps have been offered. */
  readonly welcomed: boolean;
  /** The first duel has been started. */
  readonly duelTaught: boolean;
  /** Where a Rush run starts. */
  readonly rushLevel: number;
  /** What the puzzle menus last offered. */
  readonly tapSize?: Size;
  readonly tapDifficulty: Difficulty;
  readonly routeSize?: Size;
  readonly routeDifficulty: Difficulty;
  readonly netSize?: Size;
  readonly netDifficulty: NetDifficulty;
  readonly tiling: TilingName;
  readonly outline: Outline | "full";
  readonly branching: number;
  readonly wrap: boolean;
  readonly walls: number;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: 100,
  untimed: false,
  motion: "system",
  volume: 70,
  music: 60,
  muted: false,
  theme: "system",
  bindings: {},
  layout: "qwerty",
  hideClock: false,
  anticlockwise: false,
  autoTurn: false,
  groupColours: false,
  name: "",
  taught: false,
  welcomed: false,
  duelTaught: false,
  rushLevel: 1,
  tapDifficulty: "easy",
  routeDifficulty: "easy",
  netDifficulty: "easy",
  tiling: "square",
  outline: "full",
  branching: 0.5,
  wrap: false,
  walls: 0,
};

export interface SavedGame {
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly request: Request;
  readonly finished: boolean;
  readonly replay: Replay;
}

const TimeSchema = numberFrom(-1e15, 1e15);
const DifficultySchema = v.picklist(DIFFICULTIES);
/** A setting that the player has changed, and when. */
const changed = <Value>(value: v.GenericSchema<unknown, Value>) => v.optional(v.object({ value, at: TimeSchema }));

const ChangesSchema = keeping({
  speed: changed(numberFrom(1, 1000)),
  untimed: changed(v.boolean()),
  motion: changed(v.picklist(["system", "reduced", "full"])),
  contrast: changed(v.boolean()),
  volume: changed(numberFrom(0, 100)),
  music: changed(numberFrom(0, 100)),
  muted: changed(v.boolean()),
  theme: changed(v.picklist(["system", "dark", "light"])),
  bindings: changed(v.record(v.string(), v.array(v.string()))),
  layout: changed(v.picklist(LAYOUTS)),
  hideClock: changed(v.boolean()),
  anticlockwise: changed(v.boolean()),
  autoTurn: changed(v.boolean()),
  groupColours: changed(v.boolean()),
  name: changed(v.string()),
  taught: changed(v.boolean()),
  welcomed: changed(v.boolean()),
  duelTaught: changed(v.boolean()),
  rushLevel: changed(RushLevelSchema),
  tapSize: changed(v.optional(SizeSchema)),
  tapDifficulty: changed(DifficultySchema),
  routeSize: changed(v.optional(SizeSchema)),
  routeDifficulty: changed(DifficultySchema),
  netSize: changed(v.optional(SizeSchema)),
  netDifficulty: changed(v.picklist(NET_DIFFICULTIES)),
  tiling: changed(v.picklist(TILING_NAMES)),
  outline: changed(v.picklist(["full", ...OUTLINES])),
  branching: changed(numberFrom(0, 1)),
  wrap: changed(v.boolean()),
  walls: changed(numberFrom(0, 1)),
} satisfies Record<keyof Settings, unknown>);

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

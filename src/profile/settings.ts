import * as v from "valibot";
import { RushLevelSchema, SizeSchema } from "../catalog/request.ts";
import { numberFrom } from "../formats/saves/document.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { DIFFICULTIES, NET_DIFFICULTIES, OUTLINES, USUAL_BRANCHING } from "../turning/board.ts";

/** Milliseconds since 1970. */
export const TimeSchema = numberFrom(-1e15, 1e15);

const OFF = v.optional(v.boolean(), false);

/** Each setting's values, and the one that it has until the player changes it. */
const SETTINGS = {
  /** Per cent of the normal speed. */
  speed: v.optional(numberFrom(1, 1000), 100),
  /** The water waits to be released. */
  untimed: OFF,
  motion: v.optional(v.picklist(["system", "reduced", "full"]), "system"),
  /** As the system asks, until the player says. */
  contrast: v.optional(v.boolean()),
  volume: v.optional(numberFrom(0, 100), 70),
  music: v.optional(numberFrom(0, 100), 60),
  muted: OFF,
  theme: v.optional(v.picklist(["system", "dark", "light"]), "system"),
  /** The keys and buttons of each action that the player has remapped. */
  bindings: v.optional(v.record(v.string(), v.pipe(v.array(v.string()), v.readonly())), {}),
  layout: v.optional(v.picklist(["qwerty", "azerty", "dvorak", "colemak"]), "qwerty"),
  /** A puzzle's time is shown only once it is solved. */
  hideClock: OFF,
  /** Which way a press turns a tile. */
  anticlockwise: OFF,
  /** A tile turns when its marks leave it one way to lie. */
  autoTurn: OFF,
  groupColours: OFF,
  /** What a challenge is signed with. */
  name: v.optional(v.string(), ""),
  /** The first game's prompts have been seen through. */
  taught: OFF,
  /** The first steps have been offered. */
  welcomed: OFF,
  /** The first duel has been started. */
  duelTaught: OFF,
  /** Where a Rush run starts. */
  rushLevel: v.optional(RushLevelSchema, 1),
  // The rest are what the puzzles' menus last offered.
  tapSize: v.optional(SizeSchema),
  tapDifficulty: v.optional(v.picklist(DIFFICULTIES), "easy"),
  routeSize: v.optional(SizeSchema),
  routeDifficulty: v.optional(v.picklist(DIFFICULTIES), "easy"),
  netSize: v.optional(SizeSchema),
  netDifficulty: v.optional(v.picklist(NET_DIFFICULTIES), "easy"),
  tiling: v.optional(v.picklist(TILING_NAMES), "square"),
  outline: v.optional(v.picklist(["full", ...OUTLINES]), "full"),
  branching: v.optional(numberFrom(0, 1), USUAL_BRANCHING),
  wrap: OFF,
  walls: v.optional(numberFrom(0, 1), 0),
};

const SettingsSchema = v.object(SETTINGS);

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

/** Each setting that the player has changed, and when. */
type Changes = Partial<Record<string, { readonly value: unknown; readonly at: number }>>;

const changeSchemas = Object.entries(SETTINGS).map(([name, value]) => [
  name,
  v.optional(v.object({ value, at: TimeSchema })),
]);

export const ChangesSchema = v.looseObject(Object.fromEntries(changeSchemas)) as v.GenericSchema<Changes>;

export function settingsOf(changes: Changes): Settings {
  const values = Object.entries(changes).map(([name, change]) => [name, change?.value]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(values) };
}

/** What has to be stored for some settings to be as wanted. It is stamped later than all before it, whatever the clock says. */
export function changesFor(wanted: Partial<Settings>, earlier: Changes, now: number): Changes {
  const current = settingsOf(earlier);
  const at = Math.max(now, ...Object.values(earlier).map((change) => stampOf(change) + 1));
  const changes = Object.entries(wanted)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(current[name as keyof Settings]))
    .map(([name, value]) => [name, { value, at }]);
  return Object.fromEntries(changes);
}

/** When a setting was changed. One that we do not know may not say. */
export function stampOf(change: unknown): number {
  const at = (change as { at?: unknown } | null | undefined)?.at;
  return typeof at === "number" && Math.abs(at) <= 1e15 ? at : 0;
}

// What a player can ask to play. A game is stored with its request, so each kind is written once, as its schema.

import * as v from "valibot";
import { LAST_LEVEL, LAST_RIVAL, LEAST_SIDE } from "../formats/links/options.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { PLAY_LIMIT } from "../formats/parsing/limits.ts";
import { CountSchema, check, keeping, numberFrom, TitleSchema, whole } from "../formats/saves/document.ts";
import type { Mode } from "../game/families.ts";
import { MODES } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import { MOST_HANDICAP } from "../laying/duel/terms.ts";
import { ROUTE_DIFFICULTIES } from "../laying/route/board.ts";
import type { Exclusive } from "../pipes/exclusive.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { DIFFICULTIES, NET_DIFFICULTIES, NET_SIZE, OUTLINES, TAP_SIZE, USUAL_BRANCHING } from "../turning/board.ts";

const SideSchema = whole(LEAST_SIDE, PLAY_LIMIT.side);
export const SizeSchema = v.object({ width: SideSchema, height: SideSchema });
export const RushLevelSchema = whole(1, LAST_LEVEL.rush);
const QueuesSchema = v.picklist([1, 2]);

/** The date, as YYYY-MM-DD, of a daily game, and the zone's minutes east of UTC as it began. */
export const DaySchema = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  zone: numberFrom(-1440, 1440),
  late: v.optional(v.boolean()),
  /** Its board is not the day's own, which the face could not draw. */
  standIn: v.optional(v.boolean()),
});

const daily = v.optional(DaySchema);

/** The first release's scoring has no name. Queues that are not given are the level's own. */
const LAYING = { scoring: v.optional(v.string()), queues: v.optional(QueuesSchema) };

function kind<Kind extends string, Of extends Mode, Entries extends v.ObjectEntries>(
  name: Kind,
  modes: readonly Of[],
  entries: Entries,
) {
  // `challenge` is the code of the challenge whose ghost is being raced.
  const all = { seed: v.string(), challenge: v.optional(v.string()) };
  return keeping({ kind: v.literal(name), mode: v.picklist(modes), ...all, ...entries });
}

const KindsSchema = v.variant("kind", [
  kind("run", ["rush"], {
    ...LAYING,
    level: v.optional(RushLevelSchema, 1),
    players: v.optional(v.literal("together")),
    daily,
  }),
  // `chapter` is the one that it follows, from 0.
  kind("bonus", ["rush"], { ...LAYING, chapter: v.optional(CountSchema) }),
  kind("campaign", ["campaign"], { ...LAYING, level: v.optional(whole(1, LAST_LEVEL.campaign), 1) }),
  kind("against", ["rush"], {}),
  kind("duel", ["duel"], {
    rival: v.optional(v.union([whole(1, LAST_RIVAL), v.literal("friend")]), "friend"),
    handicap: v.optional(whole(-MOST_HANDICAP, MOST_HANDICAP), 0),
  }),
  kind("tap", ["tap"], {
    size: v.optional(SizeSchema, TAP_SIZE),
    difficulty: v.optional(v.picklist(DIFFICULTIES), "easy"),
    daily,
  }),
  kind("route", ["route"], { size: SizeSchema, difficulty: v.picklist(ROUTE_DIFFICULTIES), daily }),
  kind("net", ["net"], {
    size: v.optional(SizeSchema, NET_SIZE),
    difficulty: v.optional(v.picklist(NET_DIFFICULTIES), "easy"),
    wrap: v.optional(v.boolean(), false),
    walls: v.optional(numberFrom(0, 1), 0),
    grid: v.optional(v.picklist(TILING_NAMES), "square"),
    outline: v.optional(v.picklist(OUTLINES)),
    branching: v.optional(numberFrom(0, 1), USUAL_BRANCHING),
    daily,
  }),
  // A board from a file or a link, or a level of a pack, counting from 0. A `trial` is played from the editor.
  kind("custom", MODES, {
    pack: v.optional(v.object({ id: v.string(), index: whole(0, 1e6), trial: v.optional(v.boolean()) })),
  }),
  // Played on from a place in a replay. In a duel, a bot of the ladder takes each other seat.
  kind("practice", MODES, {
    from: v.object({ round: CountSchema, tick: CountSchema, played: CountSchema }),
    seat: CountSchema,
    rival: v.optional(whole(1, LAST_RIVAL)),
  }),
  // Played in a room. A player's own copy says which seat was theirs, and how they did.
  kind("online", MODES, {
    lineup: v.array(v.object({ name: TitleSchema, bot: v.boolean() })),
    seat: v.optional(CountSchema),
    outcome: v.optional(v.picklist(["won", "lost", "drawn"])),
  }),
  kind("lesson", ["net", "route"], { lesson: v.string() }),
  kind("tutorial", MODES, {}),
]);

/** What the player asked for: enough to make the next level, or another game like this one. */
export type Request = Exclusive<v.InferOutput<typeof KindsSchema>>;

export type RequestOf<Kind extends Request["kind"]> = Extract<Request, { readonly kind: Kind }>;

export type Day = v.InferOutput<typeof DaySchema>;

/** Before version 3 a request had no kind, and told it by its flags. */
function withKind(stored: Record<string, unknown>): Record<string, unknown> {
  if (stored.kind !== undefined) return stored;
  const { custom, bonus, tutorial, players, ...rest } = stored;
  if (custom) return { kind: tutorial ? "tutorial" : rest.lesson ? "lesson" : "custom", ...rest };
  if (bonus || players === "against") return { kind: bonus ? "bonus" : "against", ...rest };
  return { kind: rest.mode === "rush" ? "run" : rest.mode, ...rest, ...(players !== undefined && { players }) };
}

export const RequestSchema = v.pipe(v.looseObject({}), v.transform(withKind), KindsSchema) as v.GenericSchema<
  unknown,
  Request
>;

/** What a replay was asked for as. One that does not say is of a board like any from a file. */
export function requestOf({ request, mode }: Replay): Request {
  if (!request) return customRequest(mode, "");
  const read = check("replay's request", RequestSchema, request);
  if (read.mode !== mode) throw new FormatError(`This replay is damaged: it is of ${mode}, and asks for ${read.mode}.`);
  return impersonal(read);
}

export function customRequest(mode: Mode, seed: string): RequestOf<"custom"> {
  return { kind: "custom", mode, seed };
}

/** Whether the board was given and not made, and so counts towards no record. */
export function isCustom({ kind }: Request): boolean {
  return ["custom", "practice", "online", "lesson", "tutorial"].includes(kind);
}

/** A request as it may be passed on: it is nobody's Daily or race, and no level of their packs. */
export function impersonal(asked: Request): Request {
  if (isCustom(asked) && asked.kind !== "practice" && asked.kind !== "online")
    return customRequest(asked.mode, asked.seed);
  const { daily, chapter, challenge, ...request } = asked;
  return request;
}

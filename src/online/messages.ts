// All that a client and a room say to each other. Neither trusts the other, so both directions have a schema.

import * as v from "valibot";
import { RIVALS } from "../catalog/rivals.ts";
import { MOST_PACK_LEVELS, MOST_PACK_NAME } from "../formats/boards/pack.ts";
import { isRoomName } from "../formats/links/options.ts";
import { printable } from "../formats/parsing/text.ts";
import { playerName } from "../formats/saves/challenge.ts";
import { CountSchema, whole } from "../formats/saves/document.ts";
import { offered } from "../game/families.ts";
import { MOST_HANDICAP, MOST_SEATS } from "../laying/duel/terms.ts";
import { DIFFICULTIES } from "../turning/board.ts";

/** Raise it with any change to these messages or to the rules, since both ends must play a game out alike. */
export const PROTOCOL = 2;

export const CONTESTS = offered({
  duel: true,
  together: true,
  against: true,
  tap: true,
  net: true,
  route: true,
  rush: false,
  campaign: false,
});
export const RACE_SIZES = [5, 7, 9, 11] as const;
export const PHRASES = ["hello", "luck", "nice", "oops", "played", "again", "moment", "bye"] as const;

/** Why there is no place in a room. `unreachable` and `address` are the client's own findings. */
const REFUSALS = [
  "unreachable",
  "address",
  "version",
  "full",
  "busy",
  "closing",
  "locked",
  "removed",
  "barred",
  "replaced",
] as const;

export type Contest = (typeof CONTESTS)[number];
export type Phrase = (typeof PHRASES)[number];
export type Denial = (typeof REFUSALS)[number];

export const FigureSchema = v.pipe(v.number(), v.finite());
export const KeySchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const PlayerNameSchema = v.pipe(v.string(), v.maxLength(200), v.transform(playerName));
const PackNameSchema = v.pipe(v.string(), v.maxLength(MOST_PACK_NAME), v.transform(printable));
export const RoomNameSchema = v.pipe(v.string(), v.check(isRoomName));

function message<const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ...fields });
}

/** A bot's rung of the ladder, from 0. */
const LevelSchema = v.optional(whole(0, RIVALS.length - 1));

/** What the host has chosen to play. Each contest reads only the fields that it needs. */
const ChoiceSchema = v.object({
  contest: v.picklist(CONTESTS),
  seats: whole(2, MOST_SEATS),
  /** Steps above 0 help the second seat, and below 0 the first. */
  handicap: whole(-MOST_HANDICAP, MOST_HANDICAP),
  size: v.picklist(RACE_SIZES),
  difficulty: v.picklist(DIFFICULTIES),
});

const ToRoomSchema = v.variant("type", [
  /** The first message of every connection. `tab` is a secret that holds a seat; `has` is the log so far. */
  message("hello", {
    tab: KeySchema,
    name: PlayerNameSchema,
    watching: v.optional(v.boolean()),
    has: v.optional(v.object({ game: KeySchema, moves: CountSchema })),
  }),
  message("pong", { at: FigureSchema }),
  /** `move` is a word of a replay, with its tick for the wait. A seat numbers its moves from 1. */
  message("move", { game: KeySchema, number: CountSchema, move: v.pipe(v.string(), v.maxLength(32)) }),
  message("ready", { ready: v.boolean() }),
  /** Asks for a seat, or a place in line for one; or gives it up. */
  message("turn", { wanted: v.boolean() }),
  message("say", { phrase: v.picklist(PHRASES) }),
  message("rename", { name: PlayerNameSchema }),
  message("resign", {}),
  message("leave", {}),
  // The rest are the host's.
  message("choose", { choice: ChoiceSchema }),
  /** The host's own boards as text, to be played in turn. With none, the room makes its own again. */
  message("boards", { name: PackNameSchema, boards: v.pipe(v.array(v.string()), v.maxLength(MOST_PACK_LEVELS)) }),
  /** Begins with those who are ready, without waiting for every seat to fill. */
  message("start", {}),
  /** Seats one of the ladder, counting from 0. With no level, its lower half fills every free seat. */
  message("bot", { level: LevelSchema }),
  message("lock", { locked: v.boolean() }),
  message("remove", { member: CountSchema }),
  message("hand-over", { member: CountSchema }),
]);

/** A `bot` is one of the ladder's, run by the room. A `program` is someone's own, and joins as a person does. */
const KindSchema = v.picklist(["person", "program", "bot"]);

const MemberSchema = v.object({
  id: CountSchema,
  name: PlayerNameSchema,
  kind: KindSchema,
  level: LevelSchema,
  role: v.picklist(["seated", "waiting", "watching", "left"]),
  ready: v.boolean(),
  link: v.picklist(["good", "fair", "poor", "away"]),
  /** The running score. A game's points are the number of players who placed lower. */
  games: CountSchema,
  wins: CountSchema,
  points: CountSchema,
});

const RoomSchema = v.object({
  name: RoomNameSchema,
  kind: v.picklist(["friends", "quick"]),
  host: v.optional(CountSchema),
  locked: v.boolean(),
  choice: ChoiceSchema,
  /** The host's own boards, and which is next, from 0. */
  own: v.optional(v.object({ name: PackNameSchema, count: CountSchema, next: CountSchema })),
  /** The seated in the order of their seats, the line, all others who have a score, and a few watchers. */
  members: v.array(MemberSchema),
  unlisted: CountSchema,
  /** The game being played. */
  game: v.optional(KeySchema),
  /** Other rooms have so many bots in play that this one's must wait. */
  botsBusy: v.optional(v.boolean()),
});

const PlayerSchema = v.object({ member: CountSchema, name: PlayerNameSchema, kind: KindSchema, level: LevelSchema });

/** How one seat did. `ticks` is the time that a race took, if it was finished. */
const PlacingSchema = v.object({
  place: whole(1, MOST_SEATS),
  outcome: v.picklist(["won", "lost", "drawn"]),
  score: CountSchema,
  ticks: v.optional(CountSchema),
  left: v.optional(v.boolean()),
});

const RatingSchema = v.object({ before: FigureSchema, after: FigureSchema, provisional: v.boolean() });

/** Pieces newly told: which list of the deal, where in it they start, and the pieces as a replay writes them. */
const ToldSchema = v.tuple([whole(0, 99), CountSchema, v.string()]);

const ToClientSchema = v.variant("type", [
  /** `invitation` is the room's link. It is `local` if only the server's own machine can open it. */
  message("welcome", { you: CountSchema, invitation: v.pipe(v.string(), v.transform(printable)), local: v.boolean() }),
  message("denied", { why: v.picklist(REFUSALS) }),
  /** From the queue for a quick match: go to this room. */
  message("matched", { room: RoomNameSchema }),
  /** `at` is the room's clock. The round trips that it has measured are `least` and `usual`. All are milliseconds. */
  message("ping", { at: FigureSchema, least: v.optional(FigureSchema), usual: v.optional(FigureSchema) }),
  message("room", { room: RoomSchema }),
  message("said", { member: CountSchema, phrase: v.picklist(PHRASES) }),
  /** Tick 0 is at `startsAt` on the room's clock. A watcher has no `seat`, and in a race no `board`. */
  message("game", {
    game: KeySchema,
    choice: ChoiceSchema,
    players: v.pipe(v.array(PlayerSchema), v.minLength(2), v.maxLength(MOST_SEATS)),
    seat: v.optional(whole(0, MOST_SEATS - 1)),
    /** The number of the seat's last move, which a client that has reloaded goes on from. */
    heard: v.optional(CountSchema),
    board: v.optional(v.string()),
    startsAt: FigureSchema,
  }),
  /**
   * No command can come any more for a tick before `to`. `moves` go on from move number `first` of the log, and
   * `taken` is the last of the client's own that has been dealt with. `progress` is each seat's in a race, in per cent.
   */
  message("sealed", {
    to: CountSchema,
    first: v.optional(CountSchema),
    moves: v.optional(v.string()),
    told: v.optional(v.array(ToldSchema)),
    taken: v.optional(CountSchema),
    progress: v.optional(v.array(whole(0, 100))),
  }),
  /**
   * Follows the last seal. A void game has no placings, nor has one `missed`, which ended while the player was away.
   * `pending` means that it is safe, but not yet in the database.
   */
  message("ended", {
    game: KeySchema,
    placings: v.array(PlacingSchema),
    void: v.optional(v.picklist(["unplayed", "server", "missed"])),
    pending: v.optional(v.boolean()),
    ratings: v.optional(v.array(RatingSchema)),
  }),
]);

/** A quick match that anyone may watch. */
export const ListingSchema = v.object({
  room: RoomNameSchema,
  players: v.array(v.object({ name: PlayerNameSchema, kind: KindSchema })),
});

export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type MemberState = v.InferOutput<typeof MemberSchema>;
export type RoomState = v.InferOutput<typeof RoomSchema>;
export type Contestant = v.InferOutput<typeof PlayerSchema>;
export type FinalPlace = v.InferOutput<typeof PlacingSchema>;
export type RatingChange = v.InferOutput<typeof RatingSchema>;
export type Told = v.InferOutput<typeof ToldSchema>;
export type Listing = v.InferOutput<typeof ListingSchema>;
export type ToRoom = v.InferOutput<typeof ToRoomSchema>;
export type ToClient = v.InferOutput<typeof ToClientSchema>;

/** The message of one type, in either direction. */
export type Message<Type extends (ToRoom | ToClient)["type"]> = Extract<ToRoom | ToClient, { type: Type }>;

export function readToRoom(data: unknown): ToRoom | undefined {
  const { success, output } = v.safeParse(ToRoomSchema, data, { abortEarly: true });
  return success ? output : undefined;
}

export function readToClient(data: unknown): ToClient | undefined {
  const { success, output } = v.safeParse(ToClientSchema, data, { abortEarly: true });
  return success ? output : undefined;
}

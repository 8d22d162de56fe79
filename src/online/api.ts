// What a server answers over HTTP, and a client that asks it. docs/hosting.md lists the addresses.

import * as v from "valibot";
import { numberFrom } from "../formats/saves/document.ts";
import { FigureSchema, KeySchema, PlayerNameSchema } from "./messages.ts";

/** People and programs are rated apart. */
export const POOLS = ["people", "bots"] as const;
export type Pool = (typeof POOLS)[number];

// What a server says is shown in a page or a terminal, so none of it is taken on trust.

/** `player` is a public id, which opens their page. It is no secret, and lets nobody act as them. */
const PublicPlayerSchema = v.object({ player: KeySchema, name: PlayerNameSchema });

const RatingRowSchema = v.object({
  ...PublicPlayerSchema.entries,
  rating: FigureSchema,
  /** Too few games, or too long ago, for the rating to mean much. */
  provisional: v.boolean(),
  games: FigureSchema,
});

const PageSchema = v.object({
  ...RatingRowSchema.entries,
  /** Their latest rated games, newest first, each with the rating after it. A rival who has gone has no name. */
  history: v.array(
    v.object({
      game: KeySchema,
      finished: numberFrom(0, 1e15),
      outcome: v.picklist(["won", "drawn", "lost"]),
      rating: FigureSchema,
      change: FigureSchema,
      rival: v.optional(PlayerNameSchema),
    }),
  ),
});

/** A try at a Daily. `score` is points in Rush, and moves in a puzzle. */
const TRIED = { score: FigureSchema, seconds: FigureSchema, game: KeySchema };
const DailyRowSchema = v.object({ ...PublicPlayerSchema.entries, ...TRIED, place: FigureSchema });
/** It has no `place` if the operator has taken the result off the table. */
const PlaceSchema = v.object({ ...TRIED, place: v.optional(FigureSchema), of: FigureSchema });

export type PublicPlayer = v.InferOutput<typeof PublicPlayerSchema>;
export type RatingRow = v.InferOutput<typeof RatingRowSchema>;
export type Rating = Pick<RatingRow, "rating" | "provisional">;
export type PlayerPage = v.InferOutput<typeof PageSchema>;
export type DailyRow = v.InferOutput<typeof DailyRowSchema>;
export type DailyPlace = v.InferOutput<typeof PlaceSchema>;

/** Why a Daily is not taken. Sending it again would not help. */
export type DailyRefusal =
  | "unreadable"
  | "day-closed"
  | "other-board"
  | "edited-rules"
  | "assisted"
  | "unfinished"
  | "impossible-pace"
  | "second-try";

/** Why a call came to nothing. The first four may pass, so that it is worth trying later. */
export type CallRefusal =
  | "unreachable"
  | "unavailable"
  | "busy"
  | "too-often"
  | "not-spillway"
  | "wrong-address"
  | "bad-request"
  | "too-large"
  | "not-found"
  | "unknown-player"
  | "barred"
  | "wrong-code"
  | "play-first"
  | DailyRefusal;

export type Answer<Value> = { readonly value: Value; readonly refusal?: undefined } | { readonly refusal: CallRefusal };

/** Makes one request of one server. It rejects only if no answer came. */
export type Http = (request: {
  readonly method: "GET" | "POST" | "DELETE";
  readonly path: string;
  readonly token?: string;
  readonly body?: object;
}) => Promise<{ readonly status: number; readonly text: string }>;

function readerOf<Value>(schema: v.GenericSchema<unknown, Value>): (text: string) => Value {
  return (text) => v.parse(schema, JSON.parse(text));
}

/** A server's tables and players. No call throws. */
export class ServerApi {
  constructor(
    private readonly http: Http,
    /** This player's secret for this server. It goes only with the calls that need it. */
    private readonly token: string,
  ) {}

  ratings(pool: Pool = "people"): Promise<Answer<RatingRow[]>> {
    return this.get(`ratings?pool=${pool}`, v.array(RatingRowSchema));
  }

  playerPage(player: string, pool: Pool = "people"): Promise<Answer<PlayerPage>> {
    return this.get(`players/${encodeURIComponent(player)}?pool=${pool}`, PageSchema);
  }

  /** Refused with "unknown-player" until they have entered a room or sent a Daily. */
  ownPage(pool: Pool = "people"): Promise<Answer<PlayerPage>> {
    return this.callAsPlayer("GET", `me?pool=${pool}`, PageSchema);
  }

  /** The code works once, and any earlier one stops working. */
  newRecoveryCode(): Promise<Answer<{ code: string }>> {
    return this.callAsPlayer("POST", "me/code", v.object({ code: KeySchema }));
  }

  /** Makes this token the token of the code's player. Whoever it was before is left behind, so ask first. */
  recover(code: string): Promise<Answer<PublicPlayer>> {
    return this.callAsPlayer("POST", "me/recover", PublicPlayerSchema, { code });
  }

  deleteSelf(): Promise<Answer<object>> {
    return this.callAsPlayer("DELETE", "me", v.object({}));
  }

  dailyTable(date: string, mode: string): Promise<Answer<DailyRow[]>> {
    return this.get(`daily/${date}/${mode}`, v.array(DailyRowSchema));
  }

  /** Refused with "not-found" if they have sent no try. */
  dailyPlace(date: string, mode: string): Promise<Answer<DailyPlace>> {
    return this.callAsPlayer("GET", `daily/${date}/${mode}/mine`, PlaceSchema);
  }

  /** `replay` is the text of a replay's file. Sending the very same try again is no second try, and gives its place. */
  sendDaily(date: string, mode: string, sent: { name: string; replay: string }): Promise<Answer<DailyPlace>> {
    return this.callAsPlayer("POST", `daily/${date}/${mode}`, PlaceSchema, sent);
  }

  /** The text of a game's replay. A Daily's is refused with "play-first" until one's own try, or the day's end. */
  replay(game: string): Promise<Answer<string>> {
    return this.call({ method: "GET", path: `games/${encodeURIComponent(game)}`, token: this.token }, (text) => text);
  }

  private get<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Promise<Answer<Value>> {
    return this.call({ method: "GET", path }, readerOf(schema));
  }

  private callAsPlayer<Value>(
    method: "GET" | "POST" | "DELETE",
    path: string,
    schema: v.GenericSchema<unknown, Value>,
    body?: object,
  ): Promise<Answer<Value>> {
    return this.call({ method, path, token: this.token, body }, readerOf(schema));
  }

  private async call<Value>(request: Parameters<Http>[0], read: (text: string) => Value): Promise<Answer<Value>> {
    const reply = await this.http({ ...request, path: `/api/${request.path}` }).catch(() => undefined);
    return reply ? answerOf(reply, read) : { refusal: "unreachable" };
  }
}

/** What is not our JSON comes from a proxy whose server is down, or from some other kind of server. */
export function answerOf<Value>(
  { status, text }: Awaited<ReturnType<Http>>,
  read: (text: string) => Value,
): Answer<Value> {
  const strange = status >= 500 ? "unreachable" : "not-spillway";
  try {
    return status === 200 ? { value: read(text) } : { refusal: JSON.parse(text).refusal ?? strange };
  } catch {
    return { refusal: strange };
  }
}

import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { DAILY_MODES } from "../../catalog/daily.ts";
import { isDate } from "../../catalog/dates.ts";
import { POOLS } from "../../online/api.ts";
import { type Admission, EntrySchema } from "../../online/link.ts";
import { KeySchema, PlayerNameSchema, PROTOCOL } from "../../online/messages.ts";
import { boardOf, type DailyTables } from "../daily/tables.ts";
import type { Health } from "../health.ts";
import { tokenIn } from "../identity.ts";
import { LIMITS } from "../limits.ts";
import { Refused } from "../refusal.ts";
import type { Door } from "../rooms/door.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { ServerServices } from "../services.ts";
import { dailyPlace, dailyTable } from "../store/dailies.ts";
import { deletePlayer, newRecoveryCode, playerByToken, playerPage, recoverPlayer } from "../store/players.ts";
import { ratingTable } from "../store/ratings.ts";
import type { Env } from "./app.ts";

const DaySchema = v.object({ date: v.pipe(v.string(), v.check(isDate)), mode: v.picklist(DAILY_MODES) });
const TrySchema = v.object({ name: PlayerNameSchema, replay: v.string() });
const CodeSchema = v.object({ code: v.pipe(v.string(), v.maxLength(200)) });

interface Parts {
  readonly door: Door;
  readonly rooms: Rooms;
  readonly dailies: DailyTables;
  health(): Promise<Health>;
}

/** Every address but the page's. docs/hosting.md lists them. */
export function callsOf({ db, archive }: ServerServices, { door, rooms, dailies, health }: Parts): Hono<Env> {
  const playerOf = async (call: Context) => (await playerByToken(db, tokenOf(call))) ?? refuse("unknown-player");
  return new Hono<Env>()
    .on("ALL", ["/healthz", "/api/*"], (call, next) => {
      call.header("Cache-Control", "no-store");
      return next();
    })
    .get("/healthz", async (call) => {
      const state = await health();
      return call.json(state, state.ok ? 200 : 503);
    })

    .post("/api/enter", upTo(LIMITS.bodyBytes), async (call) => {
      // This much must stay the same in every version, so that any client can be told that it is the wrong one.
      const sent = await bodyOf(call, v.looseObject({ protocol: v.number() }));
      if (sent.protocol !== PROTOCOL) return call.json<Admission>({ denied: "version" });
      return call.json(await door.enter(read(EntrySchema, sent, "bad-request"), tokenOf(call), call.var.address));
    })
    .get("/api/matches", async (call) => call.json(await rooms.listings()))
    .get("/api/games/:id", async (call) => {
      const id = read(KeySchema, call.req.param("id"), "not-found");
      const replay =
        (await archive.replayOf(id)) ?? (await dailies.replayOf(id, tokenIn(call.req.header("Authorization"))));
      return call.body(replay ?? refuse("not-found"), 200, { "Content-Type": "application/json" });
    })

    .get("/api/ratings", async (call) => call.json(await ratingTable(db, poolOf(call))))
    .get("/api/players/:id", async (call) => {
      const id = read(KeySchema, call.req.param("id"), "not-found");
      return call.json((await playerPage(db, id, poolOf(call))) ?? refuse("not-found"));
    })
    .get("/api/me", async (call) => {
      return call.json((await playerPage(db, (await playerOf(call)).id, poolOf(call))) ?? refuse("barred"));
    })
    .delete("/api/me", async (call) => {
      await deletePlayer(db, (await playerOf(call)).id);
      return call.json({});
    })
    .post("/api/me/code", async (call) => call.json({ code: await newRecoveryCode(db, (await playerOf(call)).id) }))
    .post("/api/me/recover", upTo(LIMITS.bodyBytes), async (call) => {
      const { code } = await bodyOf(call, CodeSchema);
      const { id, name } = (await recoverPlayer(db, code, tokenOf(call))) ?? refuse("wrong-code");
      return call.json({ player: id, name });
    })

    .get("/api/daily/:date/:mode", async (call) => call.json(await dailyTable(db, boardOf(dayOf(call)))))
    .get("/api/daily/:date/:mode/mine", async (call) => {
      const player = await playerByToken(db, tokenOf(call));
      return call.json((player && (await dailyPlace(db, boardOf(dayOf(call)), player.id))) ?? refuse("not-found"));
    })
    .post("/api/daily/:date/:mode", upTo(LIMITS.dailyBytes), async (call) => {
      const { name, replay } = await bodyOf(call, TrySchema);
      const sender = { token: tokenOf(call), name, address: call.var.address };
      return call.json(await dailies.take({ ...dayOf(call), replay }, sender));
    });
}

function refuse(refusal: Refused["refusal"]): never {
  throw new Refused(refusal);
}

function upTo(maxSize: number) {
  return bodyLimit({ maxSize, onError: () => refuse("too-large") });
}

function read<Schema extends v.GenericSchema>(schema: Schema, data: unknown, refusal: Refused["refusal"]) {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : refuse(refusal);
}

async function bodyOf<Schema extends v.GenericSchema>(call: Context, schema: Schema) {
  return read(schema, await call.req.json().catch(() => undefined), "bad-request");
}

function tokenOf(call: Context): string {
  return tokenIn(call.req.header("Authorization")) ?? refuse("unknown-player");
}

function poolOf(call: Context) {
  return read(v.picklist(POOLS), call.req.query("pool") || "people", "bad-request");
}

function dayOf(call: Context) {
  return read(DaySchema, call.req.param(), "not-found");
}

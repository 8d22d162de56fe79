import type { DailyPlace, DailyRow } from "../../online/api.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import { countStanding, placeOf, resultCount } from "./places.ts";
import type { Database, Tables } from "./schema.ts";

const TABLE_LENGTH = 100;

/** Stores a player's try at a Daily. False if they have sent one already. */
export function storeDaily(db: Database, daily: Tables["dailies"]): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const isFirst = await db
      .insertInto("dailies")
      .values(daily)
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (isFirst && daily.standing !== null) await countStanding(db, daily.board, daily.standing, 1);
    return isFirst !== undefined;
  });
}

export function dailyTryOf(db: Database, board: string, player: string): Promise<Tables["dailies"] | undefined> {
  return db
    .selectFrom("dailies")
    .selectAll()
    .where("player", "=", player)
    .where("board", "=", board)
    .executeTakeFirst();
}

/** The best of a day, best first. */
export async function dailyTable(db: Database, board: string): Promise<DailyRow[]> {
  const rows = await db
    .selectFrom("dailies")
    .innerJoin("players", "players.id", "dailies.player")
    .select(["dailies.id", "player", "name", "standing", "score", "ticks"])
    .where("board", "=", board)
    .where("standing", ">=", 0)
    .orderBy("standing")
    .orderBy("sent")
    .limit(TABLE_LENGTH)
    .execute();
  return rows.map(({ id, player, name, standing, score, ticks }) => {
    const place = 1 + rows.findIndex((row) => row.standing === standing);
    return { name, score, seconds: secondsShown(ticks), place, player, game: id };
  });
}

/** Where a player's try stands, or nothing if they have sent none. */
export async function dailyPlace(db: Database, board: string, player: string): Promise<DailyPlace | undefined> {
  const own = await dailyTryOf(db, board, player);
  if (!own) return undefined;
  const place = own.standing === null ? undefined : await placeOf(db, board, own.standing);
  return { place, of: await resultCount(db, board), score: own.score, seconds: secondsShown(own.ticks), game: own.id };
}

function secondsShown(ticks: number): number {
  return Math.round(100 * secondsOf(ticks)) / 100;
}

export function dailyReplay(db: Database, id: string): Promise<{ board: string; replay: string } | undefined> {
  return db
    .selectFrom("dailies")
    .select(["board", "replay"])
    .where("id", "=", id)
    .where("standing", "is not", null)
    .executeTakeFirst();
}

/** Takes one result, or all of a player's, off the tables, and says how many. Call it within a transaction. */
export async function strikeDailies(db: Database, column: "id" | "player", value: string): Promise<number> {
  const rows = await db
    .selectFrom("dailies")
    .select(["id", "board", "standing"])
    .where(column, "=", value)
    .orderBy("board")
    .execute();
  let struck = 0;
  for (const { id, board, standing } of rows) {
    if (standing === null) continue;
    const update = db.updateTable("dailies").set({ standing: null }).where("id", "=", id).where("standing", ">=", 0);
    // Someone else may have struck it since it was read.
    if (!(await update.returning("id").executeTakeFirst())) continue;
    await countStanding(db, board, standing, -1);
    struck++;
  }
  return struck;
}

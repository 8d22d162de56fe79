// All that the operator's commands do to a database.

import { rm, writeFile } from "node:fs/promises";
import { sql } from "kysely";
import { strikeDailies } from "./dailies.ts";
import { removeGame } from "./games.ts";
import type { StoredPlayer } from "./players.ts";
import type { Database, Tables } from "./schema.ts";

export { openDatabase } from "./database.ts";

/** The player with this id, or those whose names hold this text. */
export function findPlayers(db: Database, text: string): Promise<StoredPlayer[]> {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  return db
    .selectFrom("players")
    .selectAll()
    .where((row) => row.or([row("id", "=", text), sql<boolean>`lower(name) like lower(${pattern}) escape '!'`]))
    .orderBy("created")
    .execute();
}

/** Gives a name that the player cannot change. */
export async function fixName(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable("players").set({ name, name_fixed: 1 }).where("id", "=", id).execute();
}

/** Barring also takes the player's results off the Daily's tables, for good. */
export function setBarred(db: Database, id: string, barred: boolean): Promise<void> {
  return db.transaction().execute(async (db) => {
    await db
      .updateTable("players")
      .set({ barred: Number(barred) })
      .where("id", "=", id)
      .execute();
    if (barred) await strikeDailies(db, "player", id);
  });
}

/** Removes a game or a Daily's result. False if there is none with this id. */
export async function removeResult(db: Database, id: string): Promise<boolean> {
  return (await removeGame(db, id)) || (await db.transaction().execute((db) => strikeDailies(db, "id", id))) > 0;
}

/** Writes a whole copy of an embedded database to a new file. */
export async function backUp(db: Database, file: string): Promise<void> {
  await writeFile(file, "", { flag: "wx", mode: 0o600 });
  try {
    await sql`vacuum into ${file}`.execute(db);
  } catch (error) {
    await rm(file);
    throw error;
  }
}

/** Every table with its key, each after those that it refers to. */
const KEYS: Record<keyof Tables, readonly string[]> = {
  players: ["id"],
  tokens: ["hash"],
  games: ["id"],
  seats: ["game", "seat"],
  ratings: ["player", "pool"],
  results: ["game", "player"],
  dailies: ["id"],
  daily_counts: ["board", "node"],
};
const ROWS_AT_ONCE = 500;

/** Copies all of one database into an empty one, whole or not at all, and says how many rows each table had. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  // The source's transaction holds it still meanwhile.
  return source.transaction().execute((from) =>
    target.transaction().execute(async (to) => {
      const counts: Record<string, number> = {};
      for (const table of Object.keys(KEYS) as (keyof Tables)[]) {
        if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
          throw new Error(`it already has ${table}, and only an empty database can be filled`);
        }
        counts[table] = await copyTable(from, to, table);
      }
      return counts;
    }),
  );
}

async function copyTable(from: Database, to: Database, table: keyof Tables): Promise<number> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  let rest = sql``;
  for (let copied = 0; ; ) {
    const page = sql<
      Record<string, never>
    >`select * from ${sql.table(table)} ${rest} order by ${key} limit ${ROWS_AT_ONCE}`;
    const { rows } = await page.execute(from);
    if (rows.length === 0) return copied;
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    rest = sql`where (${key}) > (${sql.join(KEYS[table].map((column) => rows[rows.length - 1][column]))})`;
  }
}

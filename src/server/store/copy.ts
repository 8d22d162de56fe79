import { sql } from "kysely";
import type { Database, Tables } from "./tables.ts";

/** Every table with its key, each after those that it refers to. */
const KEYS: Record<keyof Tables, readonly string[]> = {
  players: ["id"],
  tokens: ["hash"],
  games: ["id"],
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

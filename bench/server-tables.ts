// Whether a Daily's table slows as it fills. Give it `postgres` to measure PostgreSQL in place of the embedded database.
import { join } from "node:path";
import { sql } from "kysely";
import { startPostgres } from "../e2e/cluster/backing.ts";
import { cleanUp, newFolder } from "../e2e/server/processes.ts";
import { dailyPlace, dailyTable } from "../src/server/store/dailies.ts";
import { openDatabase } from "../src/server/store/database.ts";
import { nodesOver } from "../src/server/store/places.ts";
import { median, report } from "./report.ts";

const BOARD = "2025-01-31/net";
const postgres = process.argv.includes("postgres") ? await startPostgres() : undefined;

/** Times from 20 seconds to 10 minutes, evenly spread and in no order, which fills the most nodes of the tree. */
const standingOf = (player: number) => 2400 + ((player * 1999) % 69_601);

/** Filled by the database itself, since a million transactions would take an hour. */
async function tableOf(results: number) {
  const db = await openDatabase((await postgres?.newDatabase()) ?? join(newFolder(), "server.db"));
  const each = sql.raw(`with recursive every(n) as (select 1 union all select n + 1 from every where n < ${results})`);
  await sql`insert into players ${each} select 'p' || n, 'Player ' || n, 0, 0, null, 0 from every`.execute(db);
  await sql`insert into dailies ${each} select 'g' || n, ${sql.lit(BOARD)}, 'p' || n, 2400 + (n * 1999) % 69601, 60, 0, n, ''
    from every`.execute(db);
  for (const node of nodesOver(0)) {
    const width = nodesOver(0).at(-1) / node;
    await sql`insert into daily_counts select ${sql.lit(BOARD)}, ${sql.lit(node)} + standing / ${sql.lit(width)},
      count(*) from dailies group by 2`.execute(db);
  }
  if (postgres) await sql`analyze`.execute(db);
  const better = Array.from({ length: results }, (_, n) => standingOf(n + 1)).filter(
    (one) => one < standingOf(77),
  ).length;
  if ((await dailyPlace(db, BOARD, "p77")).place !== better + 1) throw new Error("A place is wrong.");
  return { db, results, page: [], place: [] };
}

const tables = [await tableOf(10_000), await tableOf(1_000_000)];
// They take turns, so that a busy machine slows both alike.
for (let turn = 1; turn <= 500; turn++) {
  for (const { db, results, page, place } of tables) {
    const start = performance.now();
    await dailyTable(db, BOARD);
    const between = performance.now();
    await dailyPlace(db, BOARD, `p${1 + ((turn * 104_729) % results)}`);
    page.push(between - start);
    place.push(performance.now() - between);
  }
}
for (const [key, name] of [
  ["page", "A table's first page"],
  ["place", "A player's place"],
]) {
  const [few, many] = tables.map((table) => median(table[key]));
  report(`${name}, with a million results`, many, "ms");
  report("  over the same with 10,000", many / few, "x", { atMost: 2 });
}
await Promise.all(tables.map(({ db }) => db.destroy()));
cleanUp();

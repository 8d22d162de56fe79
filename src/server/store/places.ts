// Counting the results that are better than one would take longer the more there are. So each Daily keeps counts in a
// tree with sixteen branches: a leaf is one standing, and a node counts all beneath it. The root is node 1, and the
// children of node N are 16N to 16N + 15. A place is then the sum of at most fifteen counts on each level.
import { sql } from "kysely";
import type { Database } from "./schema.ts";

const BRANCHES = 16;
const LEVELS = 7;
const ROOT = 1;
/** Standings run from 0 up to this, but not to it. */
export const STANDINGS = BRANCHES ** LEVELS;

/** The nodes that count a standing, from the root down. */
export function nodesOver(standing: number): number[] {
  return Array.from({ length: LEVELS + 1 }, (_, level) =>
    Math.floor((STANDINGS + standing) / BRANCHES ** (LEVELS - level)),
  );
}

/** Counts a result in, with 1, or out, with -1. */
export async function countStanding(db: Database, board: string, standing: number, count: 1 | -1): Promise<void> {
  await db
    .insertInto("daily_counts")
    .values(nodesOver(standing).map((node) => ({ board, node, count })))
    .onConflict((conflict) =>
      conflict.columns(["board", "node"]).doUpdateSet((row) => ({ count: row("daily_counts.count", "+", count) })),
    )
    .execute();
}

/** One more than the number of better results, so that equal results share a place. */
export async function placeOf(db: Database, board: string, standing: number): Promise<number> {
  const sums = nodesOver(standing)
    .slice(1)
    .map(
      (node) => sql`(select coalesce(sum(count), 0) from daily_counts
        where board = ${board} and node >= ${node - (node % BRANCHES)} and node < ${node})`,
    );
  const { rows } = await sql<{ better: number | string }>`select ${sql.join(sums, sql` + `)} as better`.execute(db);
  return 1 + Number(rows[0].better);
}

export async function resultCount(db: Database, board: string): Promise<number> {
  const root = db.selectFrom("daily_counts").select("count").where("board", "=", board).where("node", "=", ROOT);
  return (await root.executeTakeFirst())?.count ?? 0;
}

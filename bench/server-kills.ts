// Kills one of two processes, again and again, while rated matches are played, and then audits the database.
// It starts a Redis and a PostgreSQL of its own, and takes about five minutes. Give it a number for fewer kills.
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres, startRedis } from "../e2e/cluster/backing.ts";
import { cleanUp, until } from "../e2e/server/processes.ts";
import { withDeadline } from "../src/server/deadline.ts";
import { openDatabase } from "../src/server/store/database.ts";
import { report } from "./report.ts";
import { playOnce, serverForCrowds, stranger } from "./server/crowd.ts";

const KILLS = Number(process.argv[2] ?? 50);
const PLAYERS = 40;

const [redis, database] = [await startRedis(), await (await startPostgres()).newDatabase()];
const args = ["--redis", redis.url, "--database", database];
const servers = [await serverForCrowds(args), await serverForCrowds(args)];
/** The games whose result any player was told. */
const announced = new Set<string>();
let [isOver, cutShort] = [false, 0];

const players = Array.from({ length: PLAYERS }, async (_, n) => {
  const who = stranger();
  await sleep(50 * n);
  for (let visit = n; !isOver; visit++) {
    const visiting = playOnce(servers[visit % 2].url, { ...who, tab: `tab-${visit}` }, 6000);
    const ending = await withDeadline(45_000, visiting).catch(() => sleep(100 + 10 * n));
    if (ending && !ending.void) announced.add(ending.game);
  }
});

for (let kill = 0; kill < KILLS; kill++) {
  const victim = servers[kill % 2];
  // Each kill comes just as that process is storing games, with others still in play.
  const storedSoFar = async () => {
    const figures = await victim.metrics();
    return ["stored", "pending"].reduce((sum, kept) => sum + (figures[`spillway_games_total{kept="${kept}"}`] ?? 0), 0);
  };
  const before = await storedSoFar();
  cutShort += await until(async () => (await storedSoFar()) > before && (await victim.metrics()).spillway_matches, 300);
  await victim.stop("SIGKILL");
  servers[kill % 2] = await serverForCrowds([...args, "--port", `${victim.port}`], victim);
}
isOver = true;
await Promise.race([Promise.all(players), sleep(10_000)]);
for (const server of servers) await until(async () => (await server.get("/healthz")).pending === 0);
await Promise.all(servers.map((server) => server.stop()));

const db = await openDatabase(database);
const stored = new Set((await db.selectFrom("games").select("id").execute()).map(({ id }) => id));
const [results, ratings] = await Promise.all(
  ["results", "ratings"].map((table) => db.selectFrom(table).selectAll().execute()),
);
const miscounted = ratings.filter(({ player, games, rating }) => {
  const own = results.filter((result) => result.player === player);
  return (
    own.length !== games || Math.abs(own.reduce((sum, { before, after }) => sum + after - before, 1500) - rating) > 1e-6
  );
});
report(`Games announced through ${KILLS} kills`, announced.size, "", { atLeast: KILLS });
report("  matches in play at a kill, in all", cutShort, "", { atLeast: KILLS });
report("  announced and lost", [...announced].filter((id) => !stored.has(id)).length, "", { atMost: 0 });
report(
  "  stored and not rated once for each seat",
  [...stored].filter((id) => results.filter(({ game }) => game === id).length !== 2).length,
  "",
  { atMost: 0 },
);
report("  players whose rating is not the sum of their results", miscounted.length, "", { atMost: 0 });
cleanUp();
process.exit();

// Whether the server grows with use. Each match is between two new players, through the queue, and is stored and rated.

import { setTimeout as sleep } from "node:timers/promises";
import { cleanUp, until } from "../e2e/server/processes.ts";
import { report } from "./report.ts";
import { playOnce, serverForCrowds } from "./server/crowd.ts";

const AT_ONCE = 125;
const REST_MS = 20_000;
const server = await serverForCrowds();

/** Plays so many more matches, and gives the server's memory once it has had time to tidy up. */
async function megabytesAfter(matches: number): Promise<number> {
  let visits = 2 * matches;
  await Promise.all(
    Array.from({ length: 2 * AT_ONCE }, async () => {
      while (visits-- > 0) await playOnce(server.url);
    }),
  );
  await until(async () => (await server.metrics()).spillway_rooms === 0);
  await sleep(REST_MS);
  return (await server.metrics()).process_resident_memory_bytes / 1e6;
}

try {
  const [early, late] = [await megabytesAfter(500), await megabytesAfter(4500)];
  report("Matches stored", (await server.metrics())['spillway_games_total{kept="stored"}'], "", { atLeast: 5000 });
  report("Memory after 500 matches", early, "MB");
  report("  after 5,000, over that", late / early, "x", { atMost: 1.1 });
} finally {
  cleanUp();
}

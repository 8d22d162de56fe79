// Whether the server grows with use. Each match is between two new players, through the queue, and is stored and rated.

import { setTimeout as sleep } from "node:timers/promises";
import { cleanUp, until } from "../e2e/server/processes.ts";
import { report } from "./report.ts";
import { playOnce, serverForCrowds } from "./server/crowd.ts";

const AT_ONCE = 125;
const REST_MS = 20_000;
const played = new Set<string>();
const server = await serverForCrowds();

/** Plays on to so many matches, and gives the server's memory once it has had time to tidy up. */
async function megabytesAfter(matches: number): Promise<number> {
  await Promise.all(
    Array.from({ length: 2 * AT_ONCE }, async () => {
      while (played.size < matches) {
        // The last to come finds nobody in the queue.
        const ending = await playOnce(server.url).catch(() => sleep(500));
        if (ending && !ending.void) played.add(ending.game);
      }
    }),
  );
  await until(async () => (await server.metrics()).spillway_rooms === 0);
  await sleep(REST_MS);
  return (await server.metrics()).process_resident_memory_bytes / 1e6;
}

try {
  const [early, late] = [await megabytesAfter(500), await megabytesAfter(5000)];
  report("Matches stored", (await server.metrics())['spillway_games_total{kept="stored"}'], "", { atLeast: 5000 });
  report("Memory after 500 matches", early, "MB");
  report("  after 5,000, over that", late / early, "x", { atMost: 1.1 });
} finally {
  cleanUp();
}

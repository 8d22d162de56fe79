// A real server under load from this process, over sockets on loopback. It takes about two minutes.
// Give it `idle`, `duels`, `room` or `bots` for only that part, and a number for fewer duels.

import { setTimeout as sleep } from "node:timers/promises";
import { BareClient } from "../e2e/server/bare-client.ts";
import { cleanUp, type Server } from "../e2e/server/processes.ts";
import { RIVALS } from "../src/catalog/rivals.ts";
import { median, report } from "./report.ts";
import { keepPlaying, recordedPlay, serverForCrowds, stranger } from "./server/crowd.ts";

const DUELS = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 500);
const [SECONDS, SAMPLES] = [30, 10];

/** What the server does in the next while, by its own metrics, and the most that any of some clients sends and is sent. */
async function measure(server: Server, clients: BareClient[]) {
  const [before, traffic, start] = [await server.metrics(), clients.map((one) => one.traffic()), performance.now()];
  const inPlay = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await sleep((1000 * SECONDS) / SAMPLES);
    inPlay.push((await server.metrics()).spillway_matches);
  }
  const [after, seconds] = [await server.metrics(), (performance.now() - start) / 1000];
  const grown = (name: string) => (after[name] ?? 0) - (before[name] ?? 0);
  const steps = grown("spillway_tick_late_seconds_count");
  const bucket = Object.keys(after).find((name) => name.includes("late_seconds_bucket") && grown(name) >= 0.99 * steps);
  if (clients.some(({ socket }) => socket.readyState !== socket.OPEN)) throw new Error("A client was dropped.");
  return {
    cores: grown("process_cpu_seconds_total") / seconds,
    late: 1000 * Number(/le="(.*)"/.exec(bucket)[1].replace("+Inf", "Infinity")),
    matches: inPlay.reduce((sum, count) => sum + count) / SAMPLES,
    steps: steps / seconds,
    finished: grown('spillway_games_total{kept="stored"}'),
    megabytes: after.process_resident_memory_bytes / 1e6,
    kilobytes: Math.max(...clients.map((one, n) => one.traffic() - traffic[n])) / seconds / 1000,
  };
}

const parts = {
  async idle() {
    const runs = [];
    for (let run = 0; run < 5; run++) {
      const start = performance.now();
      const server = await serverForCrowds();
      const seconds = (performance.now() - start) / 1000;
      await sleep(1000);
      runs.push({ seconds, ...(await server.metrics()) });
      await server.stop();
    }
    const usual = (name: string) => median(runs.map((run) => run[name]));
    report("Start to ready, with a new database", usual("seconds"), "s", { atMost: 2 });
    report("Idle memory", usual("process_resident_memory_bytes") / 1e6, "MB", { atMost: 150 });
  },

  async duels() {
    const [server, moves, clients] = [await serverForCrowds(), recordedPlay(), []];
    for (let duel = 0; duel < DUELS; duel++) {
      const pair = await Promise.all(
        [0, 1].map(() => BareClient.enter(server.url, { kind: "room", name: `d${duel}` }, stranger())),
      );
      for (const client of pair) keepPlaying(client, moves, clients.push(client));
    }
    await sleep(5000);
    const { cores, late, matches, steps, finished, megabytes, kilobytes } = await measure(server, clients);
    report("Duels in play", matches, "", { atLeast: 0.95 * DUELS });
    report("  steps a second, of ten for each", steps, "");
    report("  finished and stored meanwhile", finished, "");
    report("  the server's processor", cores, "cores", { atMost: 1 });
    report("    for each step of a duel", (1e6 * cores) / steps, "µs");
    report("  its memory", megabytes, "MB");
    report("  the 99th percentile step is late by at most", late, "ms", { atMost: 50 });
    report("  the most traffic for one player, both ways", kilobytes, "kB/s", { atMost: 2 });
    await server.stop();
  },

  async room() {
    const [server, moves, clients] = [await serverForCrowds(), recordedPlay(), []];
    for (let n = 0; n < 32 + 200; n++) {
      clients.push(
        await BareClient.enter(server.url, { kind: "room", name: "hall", seats: 32 }, stranger({ watching: n >= 32 })),
      );
    }
    for (const [seat, client] of clients.slice(0, 32).entries()) keepPlaying(client, moves, 7 * seat);
    await clients[0].next("sealed", ({ to }) => to > 0);
    const { cores, matches, kilobytes } = await measure(server, clients);
    report("A room of 32 with 200 watching: the server's processor", cores, "cores", { atMost: 0.25 });
    report("  the share of the time that a game was on", matches, "", { atLeast: 0.9 });
    report("  the most traffic for anyone, both ways", kilobytes, "kB/s", { atMost: 10 });
    await server.stop();
  },

  async bots() {
    const [server, moves, hosts] = [await serverForCrowds(), recordedPlay(), []];
    for (let room = 0; room < 100; room++) {
      const host = await BareClient.enter(server.url, { kind: "room", name: `b${room}`, seats: 32 }, stranger());
      for (let seat = 1; seat < 32; seat++) host.send({ type: "bot", level: RIVALS.length - 1 });
      keepPlaying(host, moves, hosts.push(host));
    }
    const { cores, late, matches } = await measure(server, hosts);
    report("100 hosts who each seat 31 of the strongest bots: games in play", matches, "");
    report("  the server's processor", cores, "cores", { atMost: 0.5 });
    report("  the 99th percentile step is late by at most", late, "ms", { atMost: 50 });
    await server.stop();
  },
};

const asked = process.argv.slice(2);
try {
  for (const [name, part] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await part();
} finally {
  cleanUp();
}

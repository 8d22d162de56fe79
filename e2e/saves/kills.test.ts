import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bundle } from "../../scripts/build/bundle.js";
import { Player } from "../../src/app/app.testing.ts";
import { Random } from "../../src/pipes/random.ts";
import { fileStore } from "../../src/terminal/files.ts";
import { scratch } from "../cli/spillway.ts";

const KILLS_EACH = 100;

/** Lets a writer run until `delay` milliseconds after it has saved a game and a result, and returns all that it said was safe. */
async function killedAfter(delay, args) {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
    if (printed.includes("daily")) setTimeout(() => child.kill("SIGKILL"), delay);
  });
  const [, signal] = await once(child, "close");
  expect(signal).toBe("SIGKILL");
  const said = (word) => [...printed.matchAll(new RegExp(`^${word} (.+)\n`, "gm"))].map(([, what]) => what);
  return { moves: Number(said("moves").at(-1)), dates: said("daily") };
}

test("200 kills at random moments, of two processes on one folder, lose nothing", { timeout: 600_000 }, async () => {
  const writer = join(scratch(), "writer.mjs");
  await bundle({ entryPoints: [join(import.meta.dirname, "writer.ts")], outfile: writer });
  vi.stubEnv("SPILLWAY_HOME", scratch());
  const reopened = () => new Player({ face: "terminal", store: fileStore() }).app;
  const booked = [];

  async function killOverAndOver(name, firstYear) {
    const random = new Random(firstYear);
    for (let kills = 0; kills < KILLS_EACH; kills++) {
      const { moves, dates } = await killedAfter(random.below(15), [writer, name, String(firstYear + kills)]);
      booked.push(...dates);
      const { profile, notice } = reopened();
      expect(notice).toBeUndefined();
      const games = profile.unfinished().filter(({ request }) => request.seed === name);
      expect(games).toHaveLength(1);
      expect([moves, moves + 1]).toContain(profile.load(games[0].id).replay.rounds[0].commands.length);
    }
  }
  await Promise.all([killOverAndOver("one", 2100), killOverAndOver("other", 2300)]);

  const { profile } = reopened();
  expect(booked.length).toBeGreaterThanOrEqual(2 * KILLS_EACH);
  expect(booked.filter((date) => !profile.daily("net", date))).toEqual([]);
  expect(fileStore().keys().join()).not.toContain("aside");
});

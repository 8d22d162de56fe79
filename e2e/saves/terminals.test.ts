import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture } from "../../src/formats/saves/document.testing.ts";
import { fileOf, scratch, spillway } from "../cli/spillway.ts";
import { SPILLWAY } from "../terminal/pty.ts";
import { started } from "../terminal/started.ts";

const ENTER = "\r";
const DOWN = "\x1b[B";

async function terminal(env, args, shown) {
  const pty = started([...SPILLWAY, ...args], { env });
  await pty.until(shown);
  return pty;
}

/** Enough to step through every hint of a 3x3 board. */
const HINTS = "h".repeat(90);

const profileOf = (env) => JSON.parse(spillway(["profile", "export"], { env }).stdout);

test("after kill -9, Continue returns to the game, paused, with its undo history", async () => {
  const env = { SPILLWAY_HOME: scratch() };
  const first = await terminal(env, ["play", "net", "--seed", "a"], /Moves\s+0/);
  first.type(" d ");
  await first.until(/Moves\s+2/);
  await first.until(() => profileOf(env).games[0]?.replay.result.score === 2);
  first.signal("SIGKILL");
  await first.exited;

  const second = await terminal(env, [], "Continue");
  second.type(ENTER);
  await second.until("Paused");
  second.type(ENTER);
  await second.until(/Moves\s+2/);
  second.type("u");
  await second.until(/Moves\s+1/);
});

test("two terminals open at once keep each other's results", async () => {
  const env = { SPILLWAY_HOME: scratch() };
  const modes = ["tap", "net"];
  const both = await Promise.all(modes.map((mode) => terminal(env, ["play", mode, "--size", "3x3"], /Par \d/)));
  for (const pty of both) pty.type(HINTS);
  for (const pty of both) await pty.until("Solved");
  const kept = profileOf(env).bests.map(({ request }) => request.mode);
  expect(kept.sort()).toEqual(modes.sort());
});

test("with nowhere to save, the game says so and plays on", async () => {
  const env = { SPILLWAY_HOME: join(fileOf(""), "home") };
  const pty = await terminal(env, ["play", "net", "--size", "3x3"], "cannot save");
  await pty.until(/Par \d/);
  pty.type(HINTS);
  await pty.until("Solved");
});

test("a save from a newer version is set aside, with a message", async () => {
  const path = fileOf(fixture("profile.json").replace('"version":1', '"version":99'), "results-x.save.json");
  const home = join(path, "..");
  await terminal({ SPILLWAY_HOME: home }, [], "newer version");
  // With that put away this is a first visit, which may already have stored a setting of its own.
  const kept = readdirSync(home).filter((name) => name.endsWith("results-x.save.json"));
  expect(kept).toEqual([expect.stringMatching(/^aside-/)]);
});

test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("the daily game goes by the date in %s", async (TZ) => {
  const today = () => new Date().toLocaleDateString("sv", { timeZone: TZ });
  const before = today();
  const pty = await terminal({ TZ }, ["play", "daily"], "Not played yet");
  pty.type(DOWN + ENTER);
  await pty.until(/Daily Tap \d/);
  expect([before, today()]).toContain(/Daily Tap (\d\S+)/.exec(pty.text)[1]);
});

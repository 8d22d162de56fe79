import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileOf, jsonLines, scratch, spillway } from "./spillway.ts";

const SMALL = "target: 4\n>...\n....\n....\n";
const LAID = "mode: campaign\ntarget: 2\nfuse: 0\npace: 1\n>──\n";

test("it sums up each board of a file, in order", () => {
  const { status, stdout, stderr } = spillway(["bot", fileOf(`${SMALL}---\n${LAID}`), "--games", "3", "--json"]);
  expect([status, stderr]).toEqual([0, ""]);
  const [small, laid] = jsonLines(stdout);
  expect(small).toMatchObject({ games: 3, wins: 3 });
  // Two pipes at 50, doubled by the fast pace.
  expect(laid).toEqual({ games: 3, wins: 3, meanDistance: 2, meanScore: 200 });
  expect(spillway(["bot"], { input: LAID }).stdout).toBe("Won 1 of 1 game. Mean distance 2, mean score 200.\n");
});

test("a seed repeats exactly, and another differs", () => {
  const run = (seed) => spillway(["bot", "--mode", "rush", "--level", "9", "--rate", "0,5", "--seed", seed]).stdout;
  const first = run("a");
  expect(run("a")).toBe(first);
  expect(run("b")).not.toBe(first);
});

test("its recording verifies, with the score that it reported", () => {
  const file = join(scratch(), "game.json");
  const [played] = jsonLines(
    spillway(["bot", "--mode", "campaign", "--level", "9", "--record", file, "--json"]).stdout,
  );
  const { status, stdout } = spillway(["replay", file, "--verify", "--json"]);
  const verdict = { outcome: "won", score: played.meanScore, assisted: false, standard: true };
  expect([status, jsonLines(stdout)]).toMatchObject([0, [verdict]]);
  expect(JSON.parse(readFileSync(file, "utf8")).title).toBe("9. Down the Drain");
});

test("a level that cannot be won is reported, and lost", () => {
  const { stdout, stderr } = spillway(["bot", "--json"], { input: "fuse: 0\n>#.\n...\n" });
  expect(stderr).toMatch(/cannot be won as drawn.*walled in/);
  expect(jsonLines(stdout)).toEqual([{ games: 1, wins: 0, meanDistance: 0, meanScore: 0 }]);
});

test("it does not record over the level that it was given", () => {
  const file = fileOf(SMALL);
  expect(spillway(["bot", file, "--record", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another name"),
  });
  expect(readFileSync(file, "utf8")).toBe(SMALL);
});

test.each([
  [["--rate", "0"], SMALL, "--rate to be a number from 0.01 to 120"],
  [["--games", "1.5"], SMALL, "--games to be a whole number"],
  [["--mode", "net"], "", "rush, campaign, bonus or duel"],
  [["--mode", "campaign", "--level", "37"], "", "from 1 to 36"],
  [["--level", "2"], SMALL, "--level needs --mode"],
  [["-", "--mode", "rush"], SMALL, "not both"],
  [[], "2x2:3333", "is a net puzzle"],
  [["--record", "unwritten.json"], `${SMALL}---\n${SMALL}`, "takes one board"],
  [["--record", "no/such/folder.json"], SMALL, "Cannot write"],
])("%j is refused", (args, input, reason) => {
  const { status, stdout, stderr } = spillway(["bot", ...args], { input });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(reason);
});

test("a duel is whole matches, and its recording verifies as the first seat's", () => {
  const file = join(scratch(), "duel.json");
  const rates = ["--rate", "0.2", "--rival-rate", "0.6"];
  const { stdout } = spillway(["bot", "--mode", "duel", ...rates, "--games", "2", "--record", file, "--json"]);
  expect(jsonLines(stdout)).toEqual([{ games: 2, wins: 0, draws: 0 }]);
  const verified = spillway(["replay", file, "--verify", "--json"]);
  expect([verified.status, jsonLines(verified.stdout)[0].outcome]).toEqual([0, "lost"]);
});

import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, spillway } from "./spillway.ts";

const EXAMPLE = readFileSync("examples/player.mjs", "utf8");

function modules(sources) {
  const folder = mkdtempSync(join(tmpdir(), "spillway-league-"));
  return Object.entries(sources).map(([name, source]) => {
    writeFileSync(join(folder, `${name}.mjs`), source);
    return join(folder, `${name}.mjs`);
  });
}

test("each plays each from both seats, and one that throws, hangs or exits forfeits while the rest go on", () => {
  const [idle, good, throws, hangs, exits] = modules({
    idle: 'console.log("hello"); export default () => undefined;',
    good: EXAMPLE,
    throws: 'export default ({ tick }) => { if (tick > 50) throw new Error("oops"); };',
    hangs: "export default () => { for (;;); };",
    exits: "export default () => process.exit(0);",
  });
  const { status, stdout, stderr } = spillway([
    "tournament",
    throws,
    idle,
    good,
    hangs,
    exits,
    "--games",
    "1",
    "--json",
  ]);
  const [first, second, ...rest] = jsonLines(stdout);
  expect([status, first, second]).toEqual([
    0,
    { player: good, wins: 8, draws: 0, losses: 0 },
    { player: idle, wins: 6, draws: 0, losses: 2 },
  ]);
  expect(rest).toEqual([throws, hangs, exits].map((player) => ({ player, wins: 0, draws: 0, losses: 8 })));
  expect(stderr).toMatch(/throws.mjs" forfeits its games. At tick 51 the player.* threw: oops/);
  expect(stderr).toMatch(/hangs.mjs" forfeits its games. It gave no answer in 5 s/);
  expect(stderr).toMatch(/exits.mjs" forfeits its games. It ended the program/);
});

test("a module whose only rival forfeits takes its games only if it can play", () => {
  const [empty, broken, good] = modules({ empty: "export const x = 1;", broken: "export default (", good: EXAMPLE });
  const wins = (...files) => jsonLines(spillway(["tournament", ...files, "--json"]).stdout).map(({ wins }) => wins);
  expect([wins(empty, broken), wins(empty, good)]).toEqual([
    [0, 0],
    [10, 0],
  ]);
});

test("a module or a rival of the ladder takes the second seat of a duel", () => {
  const [idle, good] = modules({ idle: "export default () => undefined;", good: EXAMPLE });
  const wins = (...args) => jsonLines(spillway(["bot", "--mode", "duel", "--json", ...args]).stdout)[0].wins;
  expect([wins("--player", idle, "--rival-player", good), wins("--player", good, "--rival-player", idle)]).toEqual([
    0, 1,
  ]);
  expect(wins("--player", idle, "--rival", "1")).toBe(0);
  expect(spillway(["bot", "--mode", "duel", "--rival", "1", "--rival-player", good]).stderr).toMatch(/not both/);
  expect(spillway(["tournament", good]).stderr).toMatch(/takes 2 to 200 players, not 1/);
});

import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { fileOf, jsonLines, scratch, spillway } from "./spillway.ts";

const EXAMPLE = resolve("examples/player.mjs");
const bot = (player, ...args) => spillway(["bot", "--player", player, ...args]);

test.each([
  [["--mode", "rush"], { games: 1, wins: 1 }],
  [["--mode", "rush", "--run"], { games: 1, meanLevel: expect.toSatisfy((level) => level > 1) }],
  [["--mode", "duel", "--rival-rate", "0.1"], { games: 1, wins: 1, draws: 0 }],
])("the example plays %j, and its match verifies", (args, figures) => {
  const file = join(scratch(), "game.json");
  expect(jsonLines(bot(EXAMPLE, ...args, "--json", "--record", file).stdout)).toMatchObject([figures]);
  expect(spillway(["replay", file, "--verify"]).status).toBe(0);
});

test.each([
  [
    'export default ({ tick }) => { if (tick === 7) throw new Error("oops\\nmore"); };',
    /At tick 7 the player threw: oops\n.*seed was bot/,
  ],
  ['export default () => ({ type: "jump" });', /At tick 0 the player gave a bad command. .*jump/],
  ["export const play = 1;", /holds no player/],
  ["await new Promise(() => {}); export default () => {};", /Cannot load the player .*never comes/],
  ["export default (", /Cannot load the player .*Unexpected end/],
])("%s is refused", (code, message) => {
  const { status, stdout, stderr } = bot(fileOf(code, "player.mjs"), "--mode", "rush");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: (.*\n){1,2}$/);
  expect(stderr).toMatch(message);
});

test("a player that is not there is named", () => {
  expect(bot("nobody.mjs", "--mode", "rush").stderr).toContain('"nobody.mjs": there is no such file');
});

test("a replay that would have no folder is refused before the game", () => {
  const { status, stderr } = bot(fileOf("throw 1", "player.mjs"), "--mode", "rush", "--record", "nowhere/game.json");
  expect([status, stderr]).toEqual([2, 'error: Cannot write "nowhere/game.json": there is no such folder.\n']);
});

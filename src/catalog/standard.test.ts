import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { edited } from "../formats/saves/document.testing.ts";
import { readReplay } from "../formats/saves/replay.ts";
import { classicLevel } from "../laying/rush/classic.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import { isStandard } from "./standard.ts";

const read = (path) => readFileSync(new URL(`../formats/fixtures/${path}`, import.meta.url), "utf8");
const inFolder = (folder) =>
  readdirSync(new URL(`../formats/fixtures/${folder}`, import.meta.url)).map((name) => read(`${folder}/${name}`));

test("the games of every release's own modes are standard", () => {
  const texts = [
    ...inFolder("874524a/replays"),
    ...inFolder("c890dbb/replays"),
    ...read("874524a/campaign.jsonl").trim().split("\n"),
  ];
  const own = texts.map(readReplay);
  expect(own.length).toBeGreaterThan(40);
  expect(own.filter((replay) => !isStandard(replay)).map(({ title }) => title)).toEqual([]);
  const rushes = [...Array(40).keys(), 9998].flatMap((before) =>
    [rushLevel, classicLevel].map((make) => make("a", before + 1)),
  );
  const today = [...rushes, bonusLevel("a"), againstLevel("a"), ...[-3, 0, 2].map((steps) => duelLevel("a", steps))];
  expect(today.filter((board) => !isStandard({ rounds: [{ board }] }))).toEqual([]);
});

test.each([
  ["more points", (round) => Object.assign(round.tuning, { pipePoints: 5000 })],
  ["a bonus round's points", (round) => Object.assign(round.tuning, { pipePoints: 300 })],
  ["kinder dealing", (round) => Object.assign(round.tuning, { crossWeight: 50 })],
  ["slower water", (round) => Object.assign(round, { board: round.board.replace(/pace: .*/, "pace: 9") })],
  ["a longer fuse", (round) => Object.assign(round, { board: round.board.replace(/fuse: .*/, "fuse: 300") })],
])("a round with %s is not, and the viewer says so", (_, change) => {
  const text = edited("rush.json", ({ rounds }) => change(rounds[1]));
  expect(isStandard(readReplay(text))).toBe(false);
  expect(new Player().open(text).app.status.prompt).toContain("not the standard ones");
});

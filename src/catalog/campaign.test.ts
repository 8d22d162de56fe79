import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { botClears } from "../game/programs.testing.ts";
import { flawOf } from "../laying/flaw.ts";
import { ADDED_NUMBERS, ARCADE_TUNING, PLANNING_TUNING, RUSH_TUNING } from "../laying/tuning.ts";
import { campaignLevel } from "./campaign.ts";
import { CAMPAIGN_LENGTH, CHAPTERS } from "./chapters.ts";

const LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => campaignLevel(index + 1));
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("there are six chapters of six levels, in the order of their files, and no two share a name", () => {
  expect(CHAPTERS.map(({ levels }) => levels.length)).toEqual([6, 6, 6, 6, 6, 6]);
  const files = readdirSync(new URL("../../levels", import.meta.url)).sort();
  expect(CHAPTERS.flatMap(({ levels }) => levels.map(campaignLevel))).toEqual(
    files.map((file) => readBoard(read(`levels/${file}`))),
  );
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(36);
  expect(() => campaignLevel(37)).toThrow("no level 37");
});

test.each(LEVELS.map((level, index) => [index + 1, level]))(
  "level %d is sound, and the bot clears it",
  (number, level) => {
    expect(flawOf(level)).toBeUndefined();
    expect(level.grid.width).toBeLessThanOrEqual(10);
    expect(level.grid.height).toBeLessThanOrEqual(7);
    expect(level.note.length).toBeLessThanOrEqual(74);
    expect(level.tuning).toMatchObject({ replaceCost: 0, unusedCost: 0, crossGoalPoints: 5000, tidyMost: 3 });
    expect(botClears(level, { seed: "bot-2", rate: 1, number })).toBe(true);
  },
);

test.each(["fixed", "bonus", "drain", "reservoir", "pump", "one-way", "tunnel"])(
  "the first level with a %s explains it",
  (kind) => {
    const first = LEVELS.find(({ pieces, grid }) =>
      kind === "tunnel" ? grid.wrap : pieces.some((piece) => piece.kind === kind),
    );
    expect(first.note.toLowerCase()).toContain(kind);
  },
);

describe("the manual", () => {
  test("has each level's own name, target and stars in its table", () => {
    const rows = [
      ...read("docs/difficulty.md").matchAll(/^\| \d+ \| (.*) \| (\d+) \| \d+% \| \d+% \| (\d+) \| (\d+) \|$/gm),
    ];
    const listed = rows.map(([, name, ...numbers]) => [name, ...numbers.map(Number)]);
    expect(listed).toEqual(LEVELS.map(({ name, target, stars }) => [name, target, ...stars]));
  });

  test("shows a level that can be won", () => {
    const [, text] = /```text\n([^`]*)/.exec(read("docs/levels.md"));
    expect(botClears(readBoard(text), { seed: "bot", rate: 1 })).toBe(true);
  });

  test("gives every number of each scoring", () => {
    const [table, plainer] = read("docs/levels.md").split("### Plainer scorings");
    const rows = [...table.matchAll(/^\| `([a-z-]+)` \| ([\d.]*) ?\|/gm)];
    const headers = rows.flatMap(([, key, value]) => (value ? `${key}: ${value}\n` : [])).join("");
    expect(readBoard(`${headers}>.`).tuning).toEqual(PLANNING_TUNING);

    const charges = [...plainer.split("##")[0].matchAll(/`([a-z-]+: [\d.]+)`/g)].map(([, header]) => `${header}\n`);
    expect(readBoard(`cross-goal-points: 5000\n${charges.join("")}>.`).tuning).toEqual(ARCADE_TUNING);
    expect(readBoard(">.").tuning).toEqual(RUSH_TUNING);
    expect(rows).toHaveLength(Object.keys(RUSH_TUNING).length + ADDED_NUMBERS.length);
  });
});

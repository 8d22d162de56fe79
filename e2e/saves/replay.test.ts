import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { edited, fixture } from "../../src/formats/saves/document.testing.ts";
import { fileOf, spillway } from "../cli/spillway.ts";

test.each([
  ["rush", "Rush: lost, 2,322 points", { outcome: "lost", score: 2322 }],
  ["campaign", "Everything: won, 4,700 points", { outcome: "won", score: 4700 }],
  ["tap", "Tap 8x6, hard: won, 0:07, 12 moves", { outcome: "won", score: 12 }],
  ["net", "Net 6x5, medium, wrapping: won, 0:11, 30 moves, assisted", { outcome: "won", score: 30 }],
])("a %s replay verifies, from a file or standard input", (mode, line, answer) => {
  const input = fixture(`${mode}.json`);
  expect(spillway(["replay", fileOf(input), "--verify"])).toEqual({ status: 0, stdout: `${line}\n`, stderr: "" });
  const { title, assisted, result } = JSON.parse(input);
  expect(JSON.parse(spillway(["replay", "--verify", "--json"], { input }).stdout)).toEqual({
    ...answer,
    title,
    seconds: expect.closeTo(result.ticks / 120, 1),
    assisted,
    standard: true,
  });
});

test("so does a link, a code, and a file that Windows has saved", () => {
  const code = fixture("replay-code.txt").trim();
  const wide = fileOf(Buffer.from(`\ufeff${fixture("rush.json")}`, "utf16le"));
  for (const given of [`https://example.com/#${code}`, fileOf(code), wide]) {
    expect(JSON.parse(spillway(["replay", given, "--json"]).stdout)).toMatchObject({ outcome: "lost", score: 2322 });
  }
});

test("one that does not match exits with 1, and prints the true result", () => {
  const input = edited("tap.json", ({ result }) => result.score--);
  expect(spillway(["replay", "--verify", "--json"], { input })).toEqual({
    status: 1,
    stdout: expect.stringContaining('{"outcome":"won","score":12,'),
    stderr: expect.stringMatching(/^error: This replay does not match: it records .* 11 .*, but plays out .* 12 .*\n$/),
  });
});

test.each([
  ["cut short", fixture("rush.json").slice(0, 900), /cut short/],
  [
    "a billion ticks long",
    edited("net.json", ({ rounds }) => Object.assign(rounds[0], { ticks: 1e9 })),
    /too many ticks/,
  ],
  ["a board", ">─.", /Expected a replay/],
])("what is %s exits with 2 and one line", (_, input, reason) => {
  const { status, stdout, stderr } = spillway(["replay", "--verify"], { input });
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringMatching(reason)]]);
});

test("many files are answered in order, with edited rules, hidden help and a challenge's sender shown", () => {
  const texts = [
    edited("campaign.json", ({ rounds }) => Object.assign(rounds[0].tuning, { pipePoints: 5000 })),
    edited("campaign.json", ({ rounds }) => Object.assign(rounds[0], { untimed: true })),
    "{",
    fixture("../c890dbb/codes/challenge.txt"),
  ];
  const { status, stdout } = spillway(["replay", ...texts.map((text) => fileOf(text)), "--verify", "--json"]);
  const answers = stdout.trim().split("\n");
  expect([status, answers.map((line) => JSON.parse(line))]).toMatchObject([
    2,
    [{ standard: false }, { assisted: true }, { error: expect.any(String) }, { name: "Ann", standard: true }],
  ]);
});

test("showing one needs a terminal", () => {
  const shown = spillway(["replay", fileOf(fixture("tap.json"))]);
  expect(shown).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/terminal/) });
});

test("what the bot records verifies, with the bot's score", () => {
  const file = fileOf("", "game.json");
  const { meanScore } = JSON.parse(
    spillway(["bot", "--mode", "rush", "--seed", "a", "--record", file, "--json"]).stdout,
  );
  expect(JSON.parse(spillway(["replay", file, "--verify", "--json"]).stdout)).toMatchObject({
    outcome: "won",
    score: meanScore,
  });
});

test("the manual's example verifies", () => {
  const [, input] = /```json\n(.*?)```/s.exec(readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8"));
  expect(spillway(["replay", "--verify"], { input })).toMatchObject({
    status: 0,
    stdout: "Two stubs: won, 0:00, 1 move\n",
  });
});

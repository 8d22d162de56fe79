import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryStore, Player } from "../app/app.testing.ts";
import { readBoard } from "../formats/boards/boards.ts";
import { findCode } from "../formats/links/link.ts";
import { VERSION } from "../formats/saves/document.ts";
import { readReplay, writeReplay } from "../formats/saves/replay.ts";
import { verifyReplay } from "../game/match.ts";

const FOLDER = new URL("../formats/fixtures/874524a/", import.meta.url);
const released = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const CAMPAIGN = released("campaign.jsonl").trim().split("\n");

function returning() {
  const store = memoryStore();
  for (const name of readdirSync(new URL("store", FOLDER))) store.write(name.split(".")[0], released(`store/${name}`));
  return new Player({ store });
}

test.each(["rush", "campaign", "tap", "net"])("a released %s replay and its codes open whole", (mode) => {
  const text = released(`replays/${mode}.json`);
  const replay = readReplay(text);
  const { board, deal } = replay.rounds[0];
  expect(verifyReplay(replay)).toEqual({ result: JSON.parse(text).result, matches: true });
  expect(findCode(released(`codes/${mode}-replay.txt`))).toEqual({ replay });
  expect(findCode(released(`codes/${mode}-board.txt`))).toEqual({ board, deal });
  expect(JSON.parse(writeReplay(replay))).toEqual({ ...JSON.parse(text), version: VERSION });
});

test.each(CAMPAIGN.map((text, at) => [at + 1, text]))("released level %i gives the same result", (_, text) => {
  const { result, rounds } = JSON.parse(text);
  const replay = readReplay(text);
  expect(verifyReplay(replay)).toEqual({ result, matches: true });
  // The text alone, as someone may have kept it, means the same level.
  expect(readBoard(rounds[0].board)).toEqual(replay.rounds[0].board);
});

describe("a released save folder", () => {
  test("has its settings, stars, Daily and bests, each with its replay", () => {
    const { profile } = returning().app;
    expect(profile.settings).toMatchObject({ taught: true, volume: 30, theme: "light", contrast: true });
    expect(profile.stars(1)).toEqual({ stars: 3, assisted: false });
    expect(profile.daily("tap", "2026-03-14")).toMatchObject({ score: 12, ticks: 360 });
    const scores = profile.bests().map(({ id }) => verifyReplay(profile.load(id).replay).result.score);
    expect(scores).toEqual([12, 23, 12, 12500, 27245]);
  });

  test("has a game of each mode, just where it was left", () => {
    const player = returning();
    const results = player.app.profile.unfinished().map(({ id, result }) => {
      const later = player.another();
      later.app.resume(id);
      expect(later.replay.result).toEqual(result);
      return `${later.replay.mode} ${result.score} ${result.ticks}`;
    });
    expect(results).toEqual(["rush 26700 24169", "net 2 72", "tap 1 72", "campaign 0 720"]);
  });

  test("has a Rush run, saved half way through level 3, that ends as it did in that release", () => {
    const player = returning().pick("Continue", "Resume");
    expect(player.game.queues[0]).toEqual([9, 5, 15, 12, 5]);
    expect(player.letRun().replay.result).toEqual({ outcome: "lost", score: 27070, ticks: 24561 });
  });
});

import { describe, expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { readOpened } from "../formats/links/opened.ts";
import { fixture } from "../formats/saves/document.testing.ts";
import { readReplay } from "../formats/saves/replay.ts";
import { verifyReplay } from "./match.ts";

const verified = (text) => verifyReplay(readReplay(text));

describe("format 1, for ever", () => {
  test.each([
    ["rush", { outcome: "lost", score: 2322, ticks: 5924 }],
    ["campaign", { outcome: "won", score: 4700, ticks: 3038 }],
    ["tap", { outcome: "won", score: 12, ticks: 924 }],
    ["net", { outcome: "won", score: 30, ticks: 1356 }],
  ])("the %s replay has the same result", (mode, result) => {
    expect(verified(fixture(`${mode}.json`))).toEqual({ result, matches: true });
  });

  test("the codes hold the same games", () => {
    expect(readOpened(fixture("replay-code.txt")).replay).toEqual(readReplay(fixture("rush.json")));
    expect(readOpened(fixture("board-code.txt")).board).toEqual(readReplay(fixture("net.json")).rounds[0].board);
  });

  test("the profile has the same settings, results and streak", () => {
    const { profile } = new Player().open(fixture("profile.json")).app;
    expect(profile.settings).toMatchObject({ theme: "dark", volume: 40, netSize: { width: 9, height: 5 } });
    expect(profile.bests().map(({ result, assisted }) => [result.score, assisted])).toEqual([
      [71, false],
      [30, true],
      [12, false],
      [775, false],
      [2322, false],
    ]);
    expect(profile.stars(1)).toEqual({ stars: 1, assisted: false });
    expect(profile.streak("net", { date: "2026-03-15", zone: 60 })).toBe(2);
  });

  test.each([
    ["Rush", { outcome: "unfinished", score: 1410, ticks: 2652 }],
    ["2. The Pond", { outcome: "unfinished", score: 0, ticks: 360 }],
    ["Tap 5x5, easy", { outcome: "unfinished", score: 2, ticks: 480 }],
    ["Net 5x5, easy", { outcome: "unfinished", score: 2, ticks: 600 }],
  ])("the profile's %s carries on from the same place", (title, result) => {
    const player = new Player().open(fixture("profile.json")).pick("Games", "Unfinished", title, "Resume");
    expect(player.replay.result).toEqual(result);
  });
});

import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const on = (date, zone = 0) => ({ day: { date, zone } });
const tapDetail = (player) => player.pick("Daily").item("Tap").detail;

test.each(["Rush", "Tap", "Net"])("the daily %s is the same in both faces, on any screen and in any zone", (mode) => {
  const game = (own) => new Player(own).pick("Daily", mode).game;
  expect(game({ face: "terminal", isSmall: () => true, ...on("2026-03-14", -480) })).toEqual(game(on("2026-03-14")));
  expect(game(on("2026-03-15"))).not.toEqual(game(on("2026-03-14")));
});

test("a game that runs past midnight counts for the day on which it began", () => {
  const player = new Player(on("2026-02-28")).pick("Daily", "Tap").wait(1000).press("back");
  const nextDay = player.another(on("2026-03-01")).pick("Continue", "Resume").solve().pick("Main menu");
  expect(tapDetail(nextDay)).toBe("Not played yet; streak 1");
  expect(tapDetail(nextDay.pick("Tap").solve().pick("Main menu"))).toMatch(/; streak 2$/);
});

test("choosing one that is in progress returns to it, clock and all", () => {
  const player = new Player().pick("Daily", "Tap").wait(4000).press("back");
  expect(tapDetail(player)).toBe("In progress");
  expect(player.pick("Tap", "Resume").stat("Time")).toBe("0:04");
});

test("the first finish counts, and what is copied is figures only", () => {
  const player = new Player().pick("Daily", "Tap").wait(65_000, 1000).solve();
  const moves = player.stat("Moves");
  player.pick("Main menu", "Daily", "Tap").solve().pick("Main menu", "Daily", "Rush").press("hint").letRun();
  expect(player.pick("Copy result").host.clipboard.split("\n")).toEqual([
    "Spillway daily 2026-03-14",
    "Rush: 550 points, assisted (streak 1 day)",
    `Tap: 1:05, ${moves} moves (streak 1 day)`,
  ]);
});

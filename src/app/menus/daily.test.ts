import { expect, test } from "vitest";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { Player } from "../app.testing.ts";

const on = (date, zone = 0) => ({ day: { date, zone } });
const tapDetail = (player) => player.pick("Daily").item("Tap").detail;

test.each(["Rush", "Tap", "Net"])("the daily %s is the same in both faces, on any screen and in any zone", (mode) => {
  const game = (own) => new Player({ tilings: TILING_NAMES, ...own }).pick("Daily", mode).game;
  expect(game({ face: "terminal", tapSize: () => ({ width: 4, height: 4 }), ...on("2026-03-14", -480) })).toEqual(
    game(on("2026-03-14")),
  );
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

test("a tab that was left paused goes on from where another has taken the Daily", () => {
  const one = new Player().pick("Daily", "Tap").wait(2000).press("pause");
  one.another().pick("Continue", "Resume").press("use").wait(14_000, 1000).press("back");
  expect([one.pick("Resume").menu.title, one.app.notice]).toEqual(["Paused", expect.stringMatching(/further/)]);
  expect([one.pick("Resume").stat("Time"), one.stat("Moves")]).toEqual([expect.stringMatching(/^0:1[4-6]$/), "1"]);
  expect(one.press("use").wait(1000).app.profile.unfinished()).toHaveLength(1);
});

test("the first finish counts, and what is copied is figures only", () => {
  const player = new Player().pick("Daily", "Tap").wait(65_000, 1000).solve();
  const moves = player.stat("Moves");
  player.pick("Main menu", "Daily", "Tap").solve().pick("Main menu", "Daily", "Rush").press("hint").loseNarrowly();
  expect(player.pick("Copy result").host.clipboard.split("\n")).toEqual([
    "Spillway Daily, 14 Mar 2026",
    "🟦⬜⬜⬜⬜ Rush: 50 points, assisted",
    `🟦🟦🟦⬜⬜ Tap: 1:05, ${moves} moves`,
    "https://example.com/spillway/#mode=daily",
  ]);
});

test("a second try says that it is practice, and is no best however quick", () => {
  const player = new Player().pick("Daily", "Tap").wait(9000).solve().pick("Main menu", "Daily", "Tap").solve();
  expect([player.menu.text.at(-1), player.menu.highlights.best]).toEqual([expect.stringMatching(/^Practice/), false]);
});

test("a past day has its own board, is marked late, and is no part of a streak", () => {
  const player = new Player().start("mode=daily").pick("Friday 13 March", "Tap");
  expect(player.game.board).toEqual(new Player(on("2026-03-13")).pick("Daily", "Tap").game.board);
  expect(player.solve().pick("Copy result").host.clipboard).toMatch(/13 Mar 2026\n.* moves, late\n/);
  player.start("mode=daily").pick("Tap").solve().start("mode=daily");
  const marks = player.menu.panel.days.filter(({ marks }) => marks[1] !== "open");
  expect(marks.map(({ number, today, marks }) => [number, today, marks[1]])).toEqual([
    [13, false, "late"],
    [14, true, "done"],
  ]);
  expect(player.item("Tap").detail).toMatch(/; streak 1$/);
});

test("the calendar has whole weeks from Monday, goes back by months, and never forward", () => {
  const player = new Player().pick("Daily");
  const numbers = () => player.menu.panel.days.map(({ number }) => number);
  expect([numbers()[0], numbers().length, player.item("Sunday 15 March").disabled]).toEqual([23, 42, true]);
  expect(player.press("down", "down", "down", "right").item("Month").value).toBe("Mar 2026");
  expect(player.press("left", "left", "left").item("Month").value).toBe("Dec 2025");
  expect([numbers()[0], numbers().at(-1)]).toEqual([1, 4]);
  expect(player.press("down", "down", "right", "enter").menu.title).toBe("Tuesday 9 December");
});

test("a Daily's result leads first to the day's other games", () => {
  const player = new Player().pick("Daily", "Tap").solve().wait(3000).press("enter");
  expect([player.menu.title, player.item("Tap").detail]).toEqual(["Daily", expect.stringContaining("streak 1")]);
  expect(player.pick("Rush").loseNarrowly().pick("Back to the Daily", "Back").app.screen.kind).toBe("home");
});

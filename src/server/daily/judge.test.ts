import { expect, test } from "vitest";
import { isDate } from "../../catalog/dates.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { verifyReplay } from "../../game/match.ts";
import { judgeDaily } from "./judge.ts";
import { isDayOpen } from "./tables.ts";
import { dailyMatch, puzzleTry, routeTry, rushTry } from "./tries.testing.ts";

const [date, nextDay] = ["2025-01-06", "2025-01-07"];
const judged = (replay, mode = replay.mode) => judgeDaily({ date, mode, replay: writeReplay(replay) });

test.each([
  ["a Rush of several levels", () => rushTry(date, { lastLevel: 2 })],
  ["a Tap", () => puzzleTry("tap", date)],
  ["a Net", () => puzzleTry("net", date)],
  ["a Route", () => routeTry(date)],
])("%s is recomputed, whatever it claims, and kept without its sender's words", (_, play) => {
  const honest = play();
  const { score, ticks, replay } = judged({ ...honest, result: { outcome: "won", score: 999_999, ticks: 1 } });
  expect(honest.result).toMatchObject({ score, ticks });
  expect(verifyReplay(readReplay(replay))).toEqual({ result: honest.result, matches: true });
  expect(replay).not.toContain("mine");
});

test("more points stand higher in Rush, and less time in a puzzle", () => {
  expect(judged(rushTry(date, { lastLevel: 2 })).standing).toBeLessThan(judged(rushTry(date)).standing);
  expect(judged(puzzleTry("tap", date, 40)).standing).toBeLessThan(judged(puzzleTry("tap", date, 41)).standing);
});

const withRound = (replay, change) => ({ ...replay, rounds: [{ ...replay.rounds[0], ...change }] });

test.each([
  ["other-board", () => judged(puzzleTry("tap", nextDay))],
  ["other-board", () => judged(puzzleTry("tap", date), "net")],
  ["other-board", () => judged(withRound(rushTry(date), { deal: 7 }))],
  ["edited-rules", () => judged(rushTry(date, { edit: (board) => ({ ...board, fuse: board.fuse + 120 }) }))],
  ["edited-rules", () => judged(rushTry(date, { edit: (board) => ({ ...board, queues: 2 }) }))],
  ["assisted", () => judged({ ...puzzleTry("tap", date), assisted: true })],
  ["assisted", () => judged({ ...rushTry(date), speed: 50 })],
  ["assisted", () => judged(withRound(rushTry(date), { untimed: true }))],
  ["impossible-pace", () => judged(puzzleTry("net", date, 2))],
  ["impossible-pace", () => judged(puzzleTry("tap", date, 0))],
  ["unfinished", () => judged(dailyMatch("net", date).replay())],
  ["unreadable", () => judgeDaily({ date, mode: "net", replay: "[]" })],
])("it is refused as %s", (refusal, judge) => {
  expect(judge()).toEqual({ refusal });
});

test("a day is open from when it begins in Kiribati until it ends on Baker Island", () => {
  const moments = ["01-05T23:59+14:00", "01-06T00:00+14:00", "01-06T23:59-12:00", "01-07T00:00-12:00"];
  expect(moments.map((moment) => isDayOpen(date, Date.parse(`2025-${moment}`)))).toEqual([false, true, true, false]);
  expect(["2024-02-29", "2025-02-29", "2025-13-01", "2025-1-6"].map(isDate)).toEqual([true, false, false, false]);
});

import { expect, test } from "vitest";
import { readReplay, writeReplay } from "../formats/saves/replay.ts";
import { dumper } from "../laying/baselines.ts";
import { withQueues } from "../laying/level.ts";
import { classicLevel } from "../laying/rush/classic.ts";
import { rushLevel } from "../laying/rush.ts";
import { Match, verifyReplay } from "./match.ts";
import { Playback } from "./playback.ts";
import { playRun } from "./programs.testing.ts";
import { startOf } from "./replay.ts";
import { nextStart } from "./run.ts";

function climbed(first, rounds) {
  const match = new Match({ title: "Rush", level: 3 }, startOf(first, "seed", 3));
  return Array.from({ length: rounds }, () => {
    match.nextRound(nextStart(match, "seed"));
    return { number: match.level, ...match.start.board };
  });
}

test("a bonus round follows every fourth level, takes no number of its own, and keeps the run's queues", () => {
  const rounds = climbed(withQueues(rushLevel("seed", 3), 2), 8);
  expect(rounds.map(({ number, drop }) => `${number}${drop ? "+" : ""}`).join(" ")).toBe("4 4+ 5 6 7 8 8+ 9");
  expect(rounds.map(({ queues }) => queues)).toEqual(Array(8).fill(2));
});

test("a run saved by the first release goes on through its own levels, with no bonus round", () => {
  const levels = [4, 5].map((number) => ({ number, ...classicLevel("seed", number) }));
  expect(climbed(classicLevel("seed", 3), 2)).toEqual(levels);
});

test("a run with a bonus round in it is stored, verified and watched like any other", () => {
  const run = playRun("seed", () => dumper(2), 4);
  const replay = readReplay(writeReplay(run.replay()));
  expect([replay.rounds[1].board.drop, verifyReplay(replay).matches]).toEqual([true, true]);
  const playback = new Playback(replay);
  playback.seek(playback.length);
  expect([playback.match.level, playback.match.result().score]).toEqual([run.level, run.result().score]);
});

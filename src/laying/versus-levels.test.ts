import { expect, test } from "vitest";
import { writeBoard } from "../formats/boards/boards.ts";
import { seedOf } from "../pipes/random.ts";
import { faultsOf } from "./rush/fairness.testing.ts";
import { againstLevel, duelLevel } from "./versus-levels.ts";

test("the levels for two differ by seed, and only a duel takes a handicap", () => {
  expect(duelLevel("a").pieces).not.toEqual(duelLevel("b").pieces);
  expect(duelLevel("a", 2)).toMatchObject({ mode: "duel", fuse: 1440, pace: 540, duel: { slower: [0, 70] } });
  expect(againstLevel("a")).toMatchObject({ mode: "rush", players: "against", tuning: { replaceCost: 100 } });
});

const SEEDS = Array.from({ length: 24 }, (_, seed) => `${seed}`);

test("all six arenas come up, each fairly laid out and with a bonus pipe to contend for", () => {
  const levels = SEEDS.map((seed) => duelLevel(seed));
  expect(new Set(levels.map(({ name }) => name)).size).toBe(6);
  expect(levels.flatMap(faultsOf)).toEqual([]);
  expect(levels.filter(({ pieces }) => !pieces.some(({ kind }) => kind === "bonus"))).toEqual([]);
});

test("more than two seats play one round", () => {
  expect([2, 3].map((seats) => duelLevel("a", 0, seats).duel)).toMatchObject([
    { seats: 2, roundsToWin: 2 },
    { seats: 3, roundsToWin: 1 },
  ]);
});

// A link names its level by a seed, so these must not change unnoticed.
test("a seed always gives the same levels", () => {
  const texts = SEEDS.flatMap((seed) => [duelLevel(seed), againstLevel(seed)]).map((level) => writeBoard(level));
  expect(seedOf(texts.join())).toMatchInlineSnapshot(`1003875465`);
});

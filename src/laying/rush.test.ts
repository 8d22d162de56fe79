import { expect, test } from "vitest";
import { coordinates } from "../pipes/grid.ts";
import { seedOf } from "../pipes/random.ts";
import { EAST, NORTH, SIDES, WEST } from "../pipes/side.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { sourceOf } from "./level.ts";
import { count, faultsOf } from "./rush/fairness.testing.ts";
import { STAGES } from "./rush/stages.ts";
import { bonusLevel, rushLevel } from "./rush.ts";
import { USUAL_TUNING } from "./tuning.ts";
import { tunnelMouths } from "./tunnels.ts";

const SEEDS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const CLIMB = STAGES.map((_, index) => rushLevel("any", index + 1));
const squaresOf = ({ pieces }, kind) => [...pieces.keys()].filter((square) => pieces[square].kind === kind);

test("the first level is gentle: 6 pipes on a bare 10x7, a 40 s fuse and 1.3 s a pipe", () => {
  const [level] = CLIMB;
  expect(level).toMatchObject({ mode: "rush", target: 6, grid: { width: 10, height: 7 }, tuning: USUAL_TUNING });
  expect([secondsOf(level.fuse), secondsOf(level.pace), count(level, "empty")]).toEqual([40, 1.3, 69]);
});

test("a level depends on its seed and its number, and on nothing that came before", () => {
  const level = rushLevel("one", 50);
  expect(rushLevel("two", 50).pieces).not.toEqual(level.pieces);
  expect(rushLevel("one", 58).pieces).not.toEqual(level.pieces);
  expect(rushLevel("one", 50)).toEqual(level);
});

test("each of the first twelve holds other things than the one before, and has a note that fits a line", () => {
  const holds = CLIMB.map(({ pieces, grid }) => [grid.wrap, ...new Set(pieces.map(({ kind }) => kind).sort())].join());
  expect(holds.filter((kinds, index) => kinds !== holds[index - 1])).toHaveLength(12);
  expect(Math.max(...CLIMB.map(({ note }) => note.length))).toBeLessThanOrEqual(74);
});

test("every level has a note, and the twelfth holds all that moves or pays", () => {
  expect(CLIMB.filter(({ note }) => !note)).toEqual([]);
  const kinds = new Set(CLIMB[11].pieces.map(({ kind }) => kind));
  expect([...kinds].sort().join(" ")).toBe("blocked bonus drain empty one-way pump reservoir source");
});

test.each(["bonus", "reservoir", "fixed", "drain", "pump", "one-way", "tunnel"])(
  "a %s is named when first met",
  (kind) => {
    const first = CLIMB.find((level) => (kind === "tunnel" ? level.grid.wrap : count(level, kind) > 0));
    expect(first.note.toLowerCase()).toContain(kind);
  },
);

test.each(STAGES.map((stage, index) => [index + 1, stage]))(
  "level %d is fair, and holds all of its stage",
  (number, stage) => {
    for (const seed of SEEDS) {
      const level = rushLevel(seed, number);
      expect(faultsOf(level)).toEqual([]);
      const wanted = { ...stage.pieces };
      if (stage.wall) wanted.blocked = (wanted.blocked ?? 0) + 7 - stage.wall.length;
      for (const gate of stage.wall ?? []) wanted[gate] = (wanted[gate] ?? 0) + 1;
      for (const [kind, many] of Object.entries(wanted)) expect(count(level, kind), kind).toBe(many);
      const mouths = level.pieces.filter((_, square) => tunnelMouths(level.grid, square));
      expect(mouths.map(({ kind }) => kind)).toEqual(Array(2 * (stage.tunnels ?? 0)).fill("empty"));
    }
  },
);

test("the drain is never near, and lies over the wall with the bonus pipes if there is one", () => {
  for (const seed of SEEDS) {
    const open = rushLevel(seed, 6);
    const [[x, y], [drainX, drainY]] = [sourceOf(open), ...squaresOf(open, "drain")].map((at) =>
      coordinates(open.grid, at),
    );
    expect(Math.abs(x - drainX) + Math.abs(y - drainY)).toBeGreaterThanOrEqual(5);

    const walled = rushLevel(seed, 12);
    const [gate] = squaresOf(walled, "one-way");
    const side = (square) => (square % 10 > gate % 10 ? EAST : WEST);
    const prizes = [...squaresOf(walled, "drain"), ...squaresOf(walled, "bonus")];
    expect(new Set(prizes.map(side))).toEqual(new Set([walled.pieces[gate].outlet]));
    expect(side(sourceOf(walled))).not.toBe(walled.pieces[gate].outlet);
  }
});

test("a wall of one-way pipes has a way back", () => {
  const level = rushLevel("any", 8);
  expect(new Set(squaresOf(level, "one-way").map((square) => level.pieces[square].outlet)).size).toBe(2);
});

test("past the twelfth the last eight come round again, quicker each time and without their notes", () => {
  const laps = [5, 13, 21, 1_000_005].map((number) => rushLevel("any", number));
  expect(laps.map((level) => [level.target, count(level, "fixed")])).toEqual(Array(4).fill([14, 4]));
  expect(laps.map(({ pace, fuse, note }) => [pace, fuse, Boolean(note)])).toEqual([
    [138, 2760, true],
    [110, 2208, false],
    [96, 1911, false],
    [46, 920, false],
  ]);
  expect(count(rushLevel("any", 20), "drain")).toBe(1);
});

test("the source may be anywhere off the border, and point any way", () => {
  const levels = Array.from({ length: 400 }, (_, seed) => rushLevel(`${seed}`, 1));
  const inner = [...Array(40).keys()].map((at) => `${1 + (at % 8)},${1 + (at >> 3)}`);
  expect(new Set(levels.map((level) => coordinates(level.grid, sourceOf(level)).join()))).toEqual(new Set(inner));
  expect(new Set(levels.map((level) => level.pieces[sourceOf(level)].mask))).toEqual(new Set(SIDES));
});

test("a bonus round is a bare board with its source pointing up from the middle of the floor", () => {
  const rounds = Array.from({ length: 60 }, (_, seed) => bonusLevel(`${seed}`));
  expect(new Set(rounds.map(sourceOf))).toEqual(new Set([50, 51, 52, 53]));
  const [round] = rounds;
  expect([round.drop, round.pieces[sourceOf(round)].mask, count(round, "empty")]).toEqual([true, NORTH, 55]);
});

// Links and dailies name a run by its seed, so these must not change unnoticed.
test("a seed always gives the same levels", () => {
  const levels = Array.from({ length: 48 }, (_, at) => rushLevel(`same ${at >> 4}`, 1 + (at % 16)));
  expect(seedOf(JSON.stringify([levels, bonusLevel("same")]))).toMatchInlineSnapshot(`4124950522`);
});

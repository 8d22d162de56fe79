import { describe, expect, test } from "vitest";
import { Random, seedOf } from "./random.ts";

function draws(seed, count, draw) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => draw(random));
}

describe("the sequences that replays and shared seeds depend on", () => {
  test("text hashes as FNV-1a does, by UTF-16 code unit", () => {
    expect(["", "a", "foobar", "é💧"].map(seedOf)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968, 0xa5d00c54]);
  });

  test.each([
    [0, [0x92ca2f0e, 0x3cd6e3f3, 0x1b147dcc, 0x4c081dbf]],
    [1989, [0xdf134e0d, 0x0f19ed1a, 0x4b179254, 0x611d083e]],
    [0xffffffff, [0x36deb503, 0xfc2fb9b6, 0x2994c1b5, 0x6a06e134]],
  ])("numbers from the state %i", (state, numbers) => {
    expect(draws(state, 4, (random) => random.next())).toEqual(numbers);
  });

  test("numbers below a limit, picks and shuffles", () => {
    expect(draws(1989, 6, (random) => random.below(100))).toEqual([87, 5, 29, 37, 88, 10]);
    expect(draws(1989, 6, (random) => random.pick("abcdefghij")).join("")).toBe("iacdib");
    expect(new Random(1989).shuffle([0, 1, 2, 3, 4, 5, 6, 7])).toEqual([2, 4, 7, 3, 5, 1, 0, 6]);
  });
});

test("a generator goes on from its state alone", () => {
  const random = new Random(5);
  random.next();
  expect(new Random(random.state).next()).toBe(random.next());
});

test("a weighted choice is in proportion, and never of no weight", () => {
  const chosen = draws(1, 4000, (random) => random.weighted([0, 1, 0, 3, 0]));
  expect(new Set(chosen)).toEqual(new Set([1, 3]));
  expect(chosen.filter((index) => index === 3).length / chosen.length).toBeCloseTo(0.75, 1);
});

test("a shuffle gives every order about as often, for one draw fewer than it has items", () => {
  const counts = {};
  for (const order of draws(1, 3000, (random) => random.shuffle([1, 2, 3]))) counts[order] = (counts[order] ?? 0) + 1;
  expect(Object.values(counts).map((count) => Math.round(count / 125))).toEqual([4, 4, 4, 4, 4, 4]);

  const random = new Random(1);
  random.shuffle([1, 2, 3]);
  expect(random.next()).toBe(draws(1, 3, (other) => other.next())[2]);
});

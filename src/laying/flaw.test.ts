import { describe, expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { flawSentence } from "../messages/flaw.ts";
import { Random } from "../pipes/random.ts";
import { flawOf } from "./flaw.ts";
import { passageOf, sidesWetBy, springOf, step } from "./flow.ts";
import { hasDrain } from "./level.ts";
import { EMPTY, PIPES } from "./piece.ts";

const LEGEND = "d: drain west\nn: drain north\ne: one-way ─ east\nw: one-way ─ west\nl: pipe │";

function flawIn(level) {
  const flaw = flawOf(level);
  return flaw && flawSentence(level, flaw);
}

/** Rows are separated by spaces. Drawn pipe is fixed. */
function level(rows, target, headers = "") {
  return readBoard(`mode: campaign\ntarget: ${target}\n${LEGEND}\n${headers}\n${rows.replaceAll(" ", "\n")}`);
}

/** The longest winning line, by trying every pipe on every square that the water comes to. */
function longest(level) {
  const pieces = level.pieces.map((piece) => (piece.kind === "pipe" ? EMPTY : piece));
  const from = (passage, wetBefore, distance) => {
    const wet = wetBefore.with(passage.square, wetBefore[passage.square] | sidesWetBy(passage));
    const next = step({ grid: level.grid, pieces, wet }, passage);
    if (!next.end) return from(passageOf(next), wet, distance + 1);
    if (next.end !== "empty") return next.end === "drain" || !hasDrain(level) ? distance : 0;
    const tries = PIPES.filter((mask) => mask & next.entry).map((mask) => {
      pieces[next.square] = { kind: "pipe", mask };
      return from(passage, wetBefore, distance);
    });
    pieces[next.square] = EMPTY;
    return Math.max(...tries);
  };
  return from(springOf(level), Array(pieces.length).fill(0), 0);
}

describe("where the player has no say", () => {
  test.each([
    ["the edge", "... ..>", "[2, 1]"],
    ["a blocked square", ".># ...", "[1, 0]"],
    ["the side of a fixed pipe", ">│. ...", "[0, 0]"],
    ["the outlet of a one-way pipe", ">w. ...", "[0, 0]"],
    ["the back of the drain", ">n. ...", "[0, 0]"],
  ])("a source that faces %s is walled in", (_, rows, place) => {
    expect(flawIn(level(rows, 1))).toBe(`The source at ${place} is walled in: no pipe can be joined to it.`);
  });

  test("fixed pipe that leaks is a flaw only short of the target", () => {
    expect(flawIn(level(">─┐ ..#", 2))).toBeUndefined();
    expect(flawIn(level(">─┐ ..#", 3))).toBe("The fixed pipe leaks at [2, 0] after 2 pipes, short of the target of 3.");
    expect(flawIn(level(">┘. ...", 2))).toBe("The fixed pipe leaks at [1, 0] after 1 pipe, short of the target of 2.");
  });

  test("with a drain, any certain leak is a flaw", () => {
    expect(flawIn(level(">─┐ .d#", 1))).toBe("The fixed pipe leaks at [2, 0] before the water can reach the drain.");
  });

  test("the drain must not come too soon", () => {
    expect(flawIn(level(">──d ....", 2))).toBeUndefined();
    expect(flawIn(level(">──d ....", 3))).toBe(
      "The water runs straight to the drain after 2 pipes, short of the target of 3.",
    );
    expect(flawIn(level(">d ..", 1))).toContain("after 0 pipes");
  });
});

test.each([
  ["behind blocked squares", ">.#.d"],
  ["open to a blocked square", ">... .#d. ...."],
  ["open to the edge", ">.n ..."],
  ["behind a one-way pipe", ">.w.d"],
  ["behind a pipe that turns away", ">.┐.d ##.##"],
  ["beside a cross that the water can only pass over", "#.# >┼. #n#"],
])("a drain %s is out of reach", (_, rows) => {
  expect(flawIn(level(rows, 1))).toBe("The water cannot reach the drain, whatever is laid.");
});

test.each([
  ["a corridor", ">...", 3],
  ["a pocket", ">.#.. .##..", 1],
  ["fixed pipe, before free squares and after", ">─.─.", 4],
  ["a pipe that can be laid over", ">l.", 2],
  ["a one-way pipe taken the right way", ">.e.", 3],
  ["a square that can be crossed", "#.. >.. #.#", 6],
  ["a fixed cross", "#┌┐ >┼. #.#", 6],
  ["a half-used cross with nothing left to give", "#.# >┼. #.#", 2],
  ["a corridor to the drain", ">..d", 2],
  ["fixed pipe on the way to the drain", ">─.─d", 3],
  ["a siding that does not lead to the drain", ">..d #.## #.##", 2],
  ["a loop on the way to the drain", "#.. >.. #n#", 5],
  ["the nearer of two drains", ">.d #.# #n#", 2],
])("room is counted exactly in %s", (_, rows, room) => {
  expect(longest(level(rows, 1))).toBe(room);
  expect(flawIn(level(rows, room))).toBeUndefined();
  expect(flawIn(level(rows, room + 1))).toBe(`The target is ${room + 1} pipes, but there is room for at most ${room}.`);
});

test("a tunnel is a way through", () => {
  expect(flawIn(level(".d#>", 1))).toContain("walled in");
  expect(flawIn(level(".d#>", 1, "tunnel-rows: 0"))).toBeUndefined();
});

test("a level that can be won is never condemned, and most that cannot are caught", () => {
  const random = new Random(7);
  const trials = 1500;
  let [winnable, caught] = [0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const [width, height] = [1 + random.below(4), 1 + random.below(3)];
    const squares = Array.from({ length: width * height }, () => random.pick("....................##─│└┌┐┘┼┼ewldn"));
    squares[random.below(squares.length)] = random.pick("^>v<");
    const rows = squares.map((square, at) => (at % width ? square : ` ${square}`)).join("");
    const headers = random.pick(["", "", "tunnel-rows: 0", "tunnel-columns: 0"]);
    const best = longest(level(rows, 1, headers));
    if (best > 0) expect(flawIn(level(rows, best, headers)), `${rows} ${headers}`).toBeUndefined();
    if (best > 0) winnable++;
    if (flawIn(level(rows, best + 1, headers))) caught++;
  }
  expect(winnable).toBeGreaterThan(300);
  expect(caught / trials).toBeGreaterThan(0.8);
});

test("a square that opens on all four sides counts twice only if it can be crossed both ways", () => {
  expect(flawIn(level("#│# >.─ #│#", 3))).toBe("The target is 3 pipes, but there is room for at most 2.");
});

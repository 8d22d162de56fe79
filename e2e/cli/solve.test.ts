import { expect, test } from "vitest";
import { Random } from "../../src/pipes/random.ts";
import { fileOf, jsonLines, spillway, steadyClock } from "./spillway.ts";

const solve = (input, ...flags) => spillway(["solve", ...flags], { input });

const TAP = "mode: tap\ntap: 0\ndrain: 0\n";
const hexapipes = (tiles) => `{"grid":"square","width":2,"height":2,"wrap":false,"tiles":[${tiles},0,0]}\n`;

test.each([
  ["mode: net\n╵╷", "mode: net\n╶╴\n"],
  ["2x1:28", "2x1:14\n"],
  ["fc, fb", "FD\tFE\n"],
  [hexapipes([2, 8]), hexapipes([1, 4])],
  [`${TAP}─`, `${TAP}│\n`],
])("%j is solved in its own format", (input, stdout) => {
  expect(solve(input)).toEqual({ status: 0, stdout, stderr: "" });
});

test("an ID may be the argument, and --to converts", () => {
  expect(spillway(["solve", "2x2:3333", "--to", "ist"]).stdout).toBe("VB\tVE\nVD\tVC\n");
});

test("--json tells one, several and no solutions apart, in order, and any none is exit status 1", () => {
  const { status, stdout, stderr } = spillway(["solve", fileOf("2x1:28\n2x1w:28\n2x1:25\n"), "--json"]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(jsonLines(stdout)).toEqual([
    { solutions: 1, board: "2x1:14" },
    { solutions: 2, board: expect.stringMatching(/^2x1w:(14|41)$/) },
    { solutions: 0, board: null },
  ]);
});

test("--json gives a Tap board's par, or null", () => {
  expect(jsonLines(solve(`${TAP}─\n─\n---\n${TAP}└`, "--json").stdout)).toEqual([
    { par: 2, board: `${TAP}│\n│` },
    { par: null, board: null },
  ]);
});

test("without --json, what is not a board goes to standard error", () => {
  expect(solve("2x1:25")).toEqual({ status: 1, stdout: "", stderr: "The board has no solution.\n" });
  expect(solve("2x1w:28")).toMatchObject({ status: 0, stderr: "The board has more than one solution.\n" });
  expect(solve("2x1:25\n2x1:28")).toEqual({
    status: 1,
    stdout: "// no solution\n2x1:14\n",
    stderr: "Board 1 has no solution.\n",
  });
});

test("what it prints for a mixed file can be read again", () => {
  const { stdout } = solve(`2x1:28\n---\nFC FB\n---\n${TAP}─\n---\n${hexapipes([2, 8])}`);
  expect(stdout).toBe(`2x1:14\n---\nFD\tFE\n---\n${TAP}│\n---\n${hexapipes([1, 4])}`);
  expect(solve(stdout).stdout).toBe(stdout);
});

test("--timeout breaks into one long board, with exit status 3", () => {
  expect(
    spillway(["solve", "--timeout", "0,01"], { input: `300x300w:${"3".repeat(90_000)}`, env: steadyClock() }),
  ).toEqual({
    status: 3,
    stdout: "",
    stderr: "error: Gave up at the time limit of 0.01 s. Allow longer with --timeout.\n",
  });
});

test("--timeout is for the whole file, and keeps the answers that came before it", () => {
  const { status, stdout } = spillway(["solve", "--timeout", "0.2"], {
    input: "2x1:28\n".repeat(1000),
    env: steadyClock(),
  });
  expect(status).toBe(3);
  expect(new Set(stdout.split("\n"))).toEqual(new Set(["2x1:14", ""]));
});

test("--timeout breaks into a Tap of nearly all straights too", () => {
  const random = new Random(116);
  const glyph = (square) => random.pick(random.below(1000) < 20 || square === 3 || square === 9990 ? "└┌├┴" : "│─");
  const rows = Array.from({ length: 100 }, (_, y) =>
    Array.from({ length: 100 }, (_, x) => glyph(100 * y + x)).join(""),
  );
  expect(solve(`tap: 3\ndrain: 90\n${rows.join("\n")}`, "--timeout", "0.1")).toMatchObject({ status: 3, stdout: "" });
});

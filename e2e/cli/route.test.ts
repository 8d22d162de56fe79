import { expect, test } from "vitest";
import { jsonLines, spillway } from "./spillway.ts";

const BOARD = "mode: route\ntray: ─ ┐ └\nd: drain west\n>...\n.#.d\n";

test("a Route board is solved with its pieces in place, and flow traces it to the drain", () => {
  const [answer] = jsonLines(spillway(["solve", "--json"], { input: BOARD }).stdout);
  expect(answer).toEqual({ solutions: 1, board: "mode: route\ntray:\nd: drain west\n>─┐.\n.#└d" });
  const [flow] = jsonLines(spillway(["flow", "--json"], { input: answer.board }).stdout);
  expect(flow).toMatchObject({ distance: 3, end: "drain" });
});

test("rate gives generated boards the difficulty that was asked for, and says why another has no solution", () => {
  const { stdout } = spillway(["generate", "route", "--difficulty", "hard", "--seed", "a", "--count", "2"]);
  const input = `${stdout}---\n${BOARD.replace("└", "┌")}`;
  expect(jsonLines(spillway(["rate", "--json"], { input }).stdout)).toEqual([
    { solutions: 1, difficulty: "hard" },
    { solutions: 1, difficulty: "hard" },
    { solutions: 0, difficulty: null },
  ]);
  expect(spillway(["rate"], { input })).toMatchObject({ status: 1, stdout: expect.stringMatching(/do not add up/) });
});

import { expect, test } from "vitest";
import { generate, readBoards, solve, writeBoard, writeSheets } from "../../src/index.ts";
import { spillway } from "./spillway.ts";

test("one board is the library's picture, and many are its sheets", () => {
  const printed = (...args) =>
    spillway(["generate", "net", "--seed", "a", "--grid", "hexagonal", "--to", "svg", ...args]);
  const boards = ["a", "a-2"].map((seed) => generate("net", { seed, grid: "hexagonal" }));
  expect(printed().stdout).toBe(writeBoard(boards[0], "svg"));
  expect(printed("--count", "2").stdout).toBe(writeSheets(boards));
});

test("solve gives the answers, and a board with none keeps its number", () => {
  const answer = writeBoard(solve(readBoards("2x2:3333")[0]).board, "svg");
  expect(spillway(["solve", "2x2:3333", "--to", "svg"]).stdout).toBe(answer);
  const { status, stdout } = spillway(["solve", "--to", "svg"], { input: "2x1:15\n2x2:3333\n" });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^<!doctype.*Spillway answers.*>1\. Net 2x1: no solution<.*>2\. Net 2x2<.*<\/html>\n$/s);
});

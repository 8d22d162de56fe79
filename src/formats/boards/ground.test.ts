import { expect, test } from "vitest";
import { readBoard, readBoards } from "./boards.ts";

test.each([
  [">--+", ">──┼"],
  ["F-7\n|>J\nL-+", "┌─┐\n│>┘\n└─┼"],
  ["F7\n^l", "┌┐\n^└"],
  ["p: pump -\no: one-way 7 south\n>po", "p: pump ─\no: one-way ┐ south\n>po"],
  ["F: bonus ─\n7: pump ─\n>F7L", "a: bonus ─\nb: pump ─\n>ab└"],
  ["f: fixed ─\n>fF", "f: fixed ─\n>f┌"],
  ["f: fixed ─\n>F", "f: fixed ─\n>f"],
  ["v..\n---\n---\n...", "v..\n───\n───\n..."],
  ["...\n---\n..^", "...\n───\n..^"],
  ["mode: rush\n----\n>-7.\n----", "────\n>─┐.\n────"],
])("%j is %j", (typed, drawn) => expect(readBoard(typed)).toEqual(readBoard(drawn)));

test.each([
  [">-.\n---\n>-.", [1, 1]],
  [">-.\n---\n...\n>-.", [1, 2]],
  [">-.\n---\n╶─╴", [1, 1]],
  [">-.\n---\nOne\n>..", [1, 1]],
  [">-.\n---\n", [1]],
  [">....\n-----\n", [1]],
  [">-..\n---\n....\n>...", [1, 2]],
])("the dashes in %j still divide boards", (text, heights) => {
  expect(readBoards(text).map(({ board }) => board.grid.height)).toEqual(heights);
});

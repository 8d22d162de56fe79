import { expect, test } from "vitest";
import { USUAL_TERMS } from "../../laying/duel/terms.ts";
import { againstLevel, duelLevel } from "../../laying/versus-levels.ts";
import { readBoard, writeBoard } from "./boards.ts";

test.each([duelLevel("a"), duelLevel("b", -2), againstLevel("c")])("a board for two reads back as written", (level) => {
  expect(readBoard(writeBoard(level))).toEqual(level);
});

test("a duel's terms are the usual ones, but for those that it names", () => {
  const { duel } = readBoard("Mode: Duel\nwarning: 2,5 s\nslower: 0, 50\n>..");
  expect(duel).toEqual({ ...USUAL_TERMS, warning: 300, slower: [0, 50] });
});

test.each([
  ["mode: duel\nwarning: 1.9", "Line 2, column 10: expected warning to be from 2 to 60 seconds"],
  ["mode: duel\nslower: 50", "two numbers, one for each seat"],
  ["mode: duel\nplayers: against", 'a duel board has no "players"'],
  ["mode: duel\nqueues: 2", 'a duel board has no "queues"'],
  ["warning: 3", 'a rush board has no "warning"'],
  ["players: two", "together or against"],
  ["players: together\nqueues: 2", "left out where there are two queues"],
])("%j is refused", (headers, message) => {
  expect(() => readBoard(`${headers}\n>..`)).toThrow(message);
});

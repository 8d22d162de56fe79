import { expect, test } from "vitest";
import { complaint } from "../boards/boards.testing.ts";
import { readGame, readOptions } from "./options.ts";

test("options are read as people type them, and other keys are left alone", () => {
  const raw = { seed: " Any text ", size: "9 × 4", difficulty: "HARD", wrap: "Yes", walls: "0,25", json: true };
  expect(readGame("Net", raw).options).toEqual({
    seed: " Any text ",
    size: { width: 9, height: 4 },
    difficulty: "hard",
    wrap: true,
    walls: 0.25,
  });
  expect(readOptions("tap", { size: "5", wrap: false }, "play")).toEqual({ size: { width: 5, height: 5 } });
  expect(readOptions("campaign", { level: "36" }, "play")).toEqual({ level: 36 });
  expect(readOptions("net", { size: "1000x1000" }, "generate")).toEqual({ size: { width: 1000, height: 1000 } });
});

test.each([
  ["rush", { size: "5x5" }, "play", "The size option is for tap, net and route, not rush."],
  ["tap", { wrap: true }, "play", "The wrap option is for net, not tap."],
  ["net", { level: "2" }, "play", "The level option is for rush and campaign, not net."],
  ["campaign", { level: "37" }, "play", "level to be a whole number from 1 to 36"],
  ["rush", { level: "1.5" }, "play", "level to be a whole number"],
  ["net", { size: "2x5" }, "play", "size to be WIDTHxHEIGHT, from 3x3 to 100x100"],
  ["net", { size: "big" }, "generate", "from 3x3 to 1000x1000"],
  ["net", { size: "101x5" }, "play", "the limit for play is 100x100"],
  ["net", { size: "5x1001" }, "generate", "the limit for Net is 1000x1000"],
  ["tap", { size: "101" }, "generate", "the limit for any board but Net is 100x100"],
  ["net", { walls: "1.1" }, "play", "walls to be a number from 0 to 1"],
  ["net", { difficulty: "" }, "play", "difficulty to be easy, medium, hard or expert, but found nothing"],
  ["tap", { difficulty: "expert" }, "play", "difficulty to be easy, medium or hard"],
])("%s refuses %j to %s", (mode, raw, purpose, message) => {
  expect(complaint(() => readOptions(mode, raw, purpose))).toContain(message);
});

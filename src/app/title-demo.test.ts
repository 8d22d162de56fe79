import { expect, test } from "vitest";
import { ticksOf } from "../pipes/ticks.ts";
import { finish } from "../pipes/work.ts";
import { TitleDemo } from "./title-demo.ts";

test("the bot's first plan is made a little at a time, and frames leave the game alone meanwhile", () => {
  const demo = new TitleDemo("a");
  const hurry = demo.hurry();
  for (let pause = 0; pause < 50; pause++) hurry.next();
  expect([demo.advance(100), demo.scene(0).game.tick]).toEqual([[], 0]);
  finish(hurry);
  expect(demo.scene(0).game.phase).toBe("flowing");
  expect(demo.advance(ticksOf(1)).map(({ type }) => type)).toContain("laid");
});

test("one level follows another", () => {
  const demo = new TitleDemo("a");
  finish(demo.hurry());
  const types = demo.advance(ticksOf(70)).map(({ type }) => type);
  expect(types.indexOf("leaked")).toBeGreaterThan(0);
  expect(types.lastIndexOf("released")).toBeGreaterThan(types.indexOf("leaked"));
});

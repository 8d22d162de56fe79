import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const first = ({ menu }) => [menu.items[0].label, menu.items[0].detail];

test("the title's first button plays the Campaign's next level, or goes on with a game that was left", () => {
  const player = new Player();
  expect(first(player)).toEqual(["Play", "Campaign, level 1: First Drop"]);
  expect(first(player.press("enter").layWell().letRun().press("back"))[1]).toMatch(/^Campaign, level 2: /);
  expect(first(player.start("mode=net&seed=a").click(0).press("back"))).toEqual(["Continue", "Net 7x7, easy"]);
});

test("the title has at most six ways to play", () => {
  expect(new Player().menu.items.filter(({ picture }) => picture).length).toBeLessThanOrEqual(6);
});

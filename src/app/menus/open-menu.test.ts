import { expect, test } from "vitest";
import { OpenMenu } from "./open-menu.ts";

function focusAfter(start, ...actions) {
  const items = Array.from({ length: 9 }, (_, index) => ({ label: String(index) }));
  const menu = new OpenMenu(() => ({ items, start, grid: [[0], [1, 2, 3], [4, 5, 6], [7, 8]] }));
  for (const action of actions) menu.act(action);
  return menu.focus;
}

test("up and down go to the item that lies that way, and left and right go through them all", () => {
  expect([focusAfter(0, "down"), focusAfter(3, "down"), focusAfter(3, "down", "down"), focusAfter(7, "up")]).toEqual([
    1, 6, 8, 4,
  ]);
  expect([focusAfter(0, "up"), focusAfter(8, "down"), focusAfter(3, "right")]).toEqual([7, 0, 4]);
});

import { expect, test } from "vitest";
import { Wheel } from "./wheel.ts";

function rolls(deltas, { every = 16, wheel = new Wheel(), start = 0, ...rest } = {}) {
  const event = (deltaY, index) => ({ deltaX: 0, deltaY, deltaMode: 0, timeStamp: start + index * every, ...rest });
  return [...new Set(deltas.map((deltaY, index) => wheel.read(event(deltaY, index))))];
}

const SWIPE = [4, 12, 28, 45, 62, 80, 85, 70, 40, 9];

test("a swipe is a swipe to its end, however quick it gets, and so is a pinch", () => {
  expect(rolls(SWIPE)).toEqual(["swipe"]);
  expect(rolls(SWIPE, { ctrlKey: true })).toEqual(["pinch"]);
  expect(rolls([80], { deltaX: 3 })).toEqual(["swipe"]);
});

test.each([
  ["Windows", [100, 100, -100], {}],
  ["Linux", [53, 120], {}],
  ["a Mac", [4.000244, -4.000244140625, 12.000732421875, 160.009765625], {}],
  ["Firefox, in lines", [3, -3], { deltaMode: 1 }],
])("a mouse on %s makes notches", (_, deltas, rest) => {
  expect(rolls(deltas, rest)).toEqual(["notch"]);
});

test("a mouse may follow a trackpad", () => {
  const wheel = new Wheel();
  rolls(SWIPE, { wheel });
  expect(rolls([100], { wheel, start: 1000 })).toEqual(["notch"]);
});

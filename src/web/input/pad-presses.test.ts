import { expect, test } from "vitest";
import { PadPresses } from "./pad-presses.ts";

/** Polls for two seconds. Each pad is its mapping and then its pushes, each a button and when it is down. */
function pressesOf(pads, seated = []) {
  const presses = new PadPresses((index) => seated.includes(index));
  const seen = [];
  for (let now = 0; now < 2000; now += 16) {
    const listed = pads.map(([mapping, ...pushes], index) => {
      const down = (button) =>
        pushes.some(([which, from, to = from + 80]) => which === button && now >= from && now < to);
      return { index, mapping, axes: [0, 0], buttons: [0, 1, 2].map((button) => ({ pressed: down(button) })) };
    });
    seen.push(...presses.poll(listed, now).map(({ pad, input, repeat }) => `${pad.index}${input}${repeat ? "+" : ""}`));
  }
  return seen.join(" ");
}

test("a held button is pressed once, and then repeats", () => {
  expect(pressesOf([["standard", [0, 0, 450]]])).toBe("0A 0A+ 0A+");
});

test.each([0, 16, -16, 32, -32])("a pad that is listed twice, %i ms apart, acts once by its known layout", (lag) => {
  const raw = ["", [1, 100 + lag], [1, 300 - lag], [2, 600 + lag, 1000]];
  expect(pressesOf([raw, ["standard", [0, 100], [0, 300], [1, 600, 1000]]])).toBe("1A 1A 1B 1B+");
});

test("a second pad can take over, even by the briefest press", () => {
  const pads = [
    ["standard", [0, 0], [0, 900]],
    ["standard", [1, 400, 416]],
  ];
  expect(pressesOf(pads)).toBe("0A 1B 0A");
});

test("two players' pads count though they are pressed together, and their doubles do not", () => {
  const pad = ["standard", [0, 100], [0, 400]];
  expect(pressesOf([pad, pad, pad, pad], [0, 2])).toBe("0A 2A 0A 2A");
});

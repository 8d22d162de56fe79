import { expect, test } from "vitest";
import { Gestures } from "./gestures.ts";

/** Fingers on a surface that writes down what it is told. */
function surface(own = {}) {
  const seen = [];
  const timers = [];
  const gestures = new Gestures(
    (pan, scale) => seen.push(`pinch ${pan} ×${scale}`),
    (call) => timers.push(call),
  );
  const begin = (name) => () => {
    seen.push(name);
    return (from, to) => seen.push(`${from} to ${to}`);
  };
  const meaning = { slop: 16, tap: () => seen.push("tap"), drag: begin("drag"), hold: begin("hold"), ...own };
  const down = (id, x, y = 0) => gestures.down(id, [x, y], meaning);
  return { seen, gestures, down, wait: () => timers.splice(0).map((call) => call()) };
}

test("a press that slides a little is one tap, when it lifts", () => {
  const { seen, gestures, down, wait } = surface();
  down(1, 0);
  gestures.move(1, [12, 0]);
  expect(seen).toEqual([]);
  gestures.up(1);
  wait();
  expect(seen).toEqual(["tap"]);
});

test("a drag loses none of its way, and is neither a tap nor a hold", () => {
  const { seen, gestures, down, wait } = surface();
  down(1, 0);
  for (const x of [10, 20, 0]) gestures.move(1, [x, 0]);
  wait();
  gestures.up(1);
  expect(seen).toEqual(["drag", "0,0 to 20,0", "20,0 to 0,0"]);
});

test("a swipe where nothing can be dragged does nothing, and nor does a cancelled press", () => {
  const { seen, gestures, down } = surface({ drag: undefined });
  down(1, 0);
  gestures.move(1, [40, 0]);
  gestures.up(1);
  down(2, 0);
  gestures.cancel(2);
  gestures.up(2);
  expect(seen).toEqual([]);
});

test("a hold may go on to travel, and is not also a tap", () => {
  const { seen, gestures, down, wait } = surface();
  down(1, 0);
  wait();
  gestures.move(1, [30, 0]);
  gestures.up(1);
  expect(seen).toEqual(["hold", "0,0 to 30,0"]);
});

test("in a pinch the finger that stays still neither taps nor holds", () => {
  const { seen, gestures, down, wait } = surface();
  down(1, 0);
  down(2, 100);
  wait();
  for (const x of [110, 200]) gestures.move(2, [x, 0]);
  gestures.up(2);
  gestures.move(1, [5, 0]);
  gestures.up(1);
  expect(seen).toEqual(["pinch 0,0 ×1", "pinch 50,0 ×2", "pinch 5,0 ×1"]);
});

test("two thumbs that overlap in time are two taps", () => {
  const { seen, gestures, down } = surface();
  down(1, 0);
  down(2, 200);
  gestures.move(2, [203, 0]);
  gestures.up(1);
  gestures.up(2);
  expect(seen).toEqual(["tap", "tap"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Gestures } from "./gestures.ts";

/** Fingers on a surface that writes down what it is told. */
function surface(own = {}) {
  const seen = [];
  const timers = [];
  const rings = [];
  const gestures = new Gestures({
    pinch: (pan, scale) => seen.push(`pinch ${pan} ×${scale}`),
    later: (call) => timers.push(call),
    showHold: (at) => rings.push(at),
  });
  const begin = (name) => () => {
    seen.push(name);
    return (from, to) => seen.push(`${from} to ${to}`);
  };
  const meaning = { slop: 16, tap: () => seen.push("tap"), drag: begin("drag"), hold: begin("hold"), ...own };
  const down = (id, x, y = 0) => gestures.down(id, [x, y], meaning);
  return { seen, rings, gestures, down, wait: () => timers.splice(0).map((call) => call()) };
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

test("a hold is shown at once, and acts when it lifts or travels", () => {
  const { seen, rings, gestures, down, wait } = surface();
  down(1, 0);
  wait();
  expect([seen, rings.at(-1)]).toEqual([[], [0, 0]]);
  gestures.up(1);
  expect([seen.splice(0), rings.at(-1)]).toEqual([["hold"], undefined]);
  down(1, 0);
  wait();
  gestures.move(1, [30, 0]);
  gestures.up(1);
  expect(seen).toEqual(["hold", "0,0 to 30,0"]);
});

test("a pinch zooms from its first pixel, and the finger that is left pans", () => {
  const { seen, gestures, down } = surface();
  down(1, 0);
  down(2, 100);
  gestures.move(2, [102, 0]);
  gestures.up(2);
  gestures.move(1, [5, 0]);
  gestures.up(1);
  expect(seen).toEqual(["pinch 1,0 ×1.02", "pinch 5,0 ×1"]);
});

test("no pinch, begun or abandoned, is a tap, a drag or a hold, however late its second finger", () => {
  const finger = fc.constantFrom(1, 2);
  const step = fc.tuple(fc.constantFrom("move", "up", "cancel", "wait"), finger, fc.integer({ min: -60, max: 60 }));
  const property = fc.property(fc.boolean(), fc.nat(16), fc.array(step), (late, drift, steps) => {
    const { seen, rings, gestures, down, wait } = surface();
    down(1, 0);
    gestures.move(1, [drift, 0]);
    if (late) wait();
    down(2, 100);
    for (const [does, id, x] of [...steps, ["up", 1], ["up", 2]]) does === "wait" ? wait() : gestures[does](id, [x, 0]);
    expect(seen.filter((what) => !what.startsWith("pinch"))).toEqual([]);
    expect(rings.at(-1)).toBeUndefined();
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["overlap for a moment are two taps", ({ gestures }) => gestures.move(2, [203, 0]), ["tap", "tap"]],
  ["rest together are none", ({ wait }) => wait(), []],
  ["spread are none", ({ gestures }) => gestures.move(2, [209, 0]), []],
])("against the water, two thumbs that %s", (_, meanwhile, taps) => {
  const hands = surface({ hurried: true });
  hands.down(1, 0);
  hands.down(2, 200);
  meanwhile(hands);
  hands.gestures.up(1);
  hands.gestures.up(2);
  expect(hands.seen).toEqual(taps);
});

import { describe, expect, test } from "vitest";
import { stateOf } from "../play/status.ts";
import { crossesOnly } from "../play/versus.testing.ts";
import { Hands } from "./input.testing.ts";

const rush = () => new Hands().start("mode=rush&seed=abc").wait(1000);
const laid = ({ replay }) => replay.rounds[0].commands.filter(({ command }) => command.type === "lay").length;

/** A cleared level, at the moment when its result comes up. */
function atResult() {
  const hands = rush().layWell().press("enter", "enter");
  while (!hands.menu) hands.wait(10);
  return hands;
}

describe.each([
  ["Enter", (hands) => hands.key("Enter")],
  ["Space", (hands) => hands.key(" ")],
  ["a gamepad's A", (hands) => hands.push("A")],
])("%s", (_, press) => {
  test("left over from play leaves a result up, until the hands stop", () => {
    const hands = atResult();
    for (const pause of [83, 200, 200, 200]) press(hands.wait(pause));
    expect(hands.app.screen.kind).toBe("result");
    press(hands.wait(400));
    expect(hands.app.screen.kind).toBe("play");
  });

  test("pressed twice on a result begins the next level and does nothing to it", () => {
    const hands = atResult().wait(1000);
    press(hands);
    press(hands.wait(150));
    expect(hands.replay.rounds[1].commands).toEqual([]);
    press(hands.wait(400));
    expect(hands.replay.rounds[1].commands).toHaveLength(1);
  });
});

test("pressing on and on gets past a result in the end", () => {
  const hands = atResult();
  for (let presses = 0; presses < 14; presses++) hands.wait(150).key("Enter");
  expect(hands.app.screen.kind).toBe("play");
});

test("a double Enter releases the water and leaves its pace alone", () => {
  const hands = rush();
  hands.key("Enter");
  hands.wait(150).key("Enter");
  expect(hands.game).toMatchObject({ phase: "flowing", fast: false });
  hands.wait(400).key("Enter");
  expect(hands.game.fast).toBe(true);
});

test.each(["Enter", " "])("a double %j pauses a replay, and leaves it paused", (key) => {
  const hands = atResult().wait(1000).pick("Watch").wait(1000);
  hands.key(key);
  hands.wait(150).key(key);
  expect(hands.app.status.buttons.at(-1).sense).toBe("play");
});

test("keys may run ahead from menu to menu, and turn a tile twice", () => {
  const hands = new Hands();
  hands.app.focusOn(hands.labels.indexOf("Puzzles"));
  for (const _ of ["Puzzles", "Tap", "Play"]) hands.wait(50).key("Enter");
  expect([1000, 50].map((pause) => hands.wait(pause).key(" "))).toEqual(["use", "use"]);
});

test("a held key repeats only what is safe to repeat", () => {
  const hands = rush();
  expect(["ArrowUp", " ", "Enter"].map((key) => hands.key(key, { repeat: true }))).toEqual(["up", "spent", "spent"]);
});

test("a double tap lays one piece, but quick taps on two squares lay two", () => {
  const hands = rush();
  const tap = (pause, square, x) => hands.wait(pause).touch(x, square, () => hands.click(square));
  const [first, second] = hands.game.pieces.flatMap(({ kind }, square) => (kind === "empty" ? [square] : []));
  tap(0, first, 40);
  tap(120, first, 42);
  expect(laid(hands)).toBe(1);
  tap(50, second, 52);
  tap(350, second, 52);
  expect(laid(hands)).toBe(3);
});

test("a double tap turns a tile twice, and undoes twice", () => {
  const hands = new Hands().start("mode=net&seed=abc");
  const seen = [];
  for (const target of [0, 0]) hands.wait(100).touch(0, target, () => seen.push(target));
  for (const target of ["Undo", "Undo"]) hands.wait(100).touch(500, target, () => seen.push(target));
  expect(seen).toEqual([0, 0, "Undo", "Undo"]);
});

test("the second half of a double tap reaches neither the next menu nor a button that has changed", () => {
  const hands = new Hands();
  hands.touch(0, undefined, () => hands.pick("Net"));
  hands.wait(200).touch(5, undefined, () => hands.pick("Back"));
  expect(hands.menu.title).toBe("Net");

  hands.start("mode=rush&seed=abc").wait(1000);
  for (const label of ["Release", "Faster"]) hands.wait(200).touch(0, label, () => hands.press("enter"));
  expect(hands.game).toMatchObject({ phase: "flowing", fast: false });
});

test("a double tap on Return goes back to one checkpoint, and keeps it", () => {
  const hands = new Hands().start("mode=net&seed=abc").press("use", "checkpoint", "use", "checkpoint", "use");
  const state = () => stateOf(hands.app.status.buttons.find(({ action }) => action === "return"));
  for (const pause of [1000, 150]) hands.wait(pause).touch(0, state(), () => hands.press("return"));
  expect(hands.game.checkpoints).toHaveLength(2);
  hands.wait(1000).touch(0, state(), () => hands.press("return"));
  expect(hands.game.checkpoints).toHaveLength(1);
});

test("a finger that is still tapping does not choose from a result", () => {
  const hands = rush().layWell().press("enter", "enter");
  for (let x = 0; !hands.menu; x += 100) hands.touch(x, undefined, () => {}).wait(200);
  hands.touch(-100, undefined, () => hands.press("enter"));
  expect(hands.app.screen.kind).toBe("result");
});

test("an arrow left over from play does not move a result's focus", () => {
  const hands = rush().layWell().press("enter", "enter");
  while (!hands.menu) hands.wait(100).key("ArrowDown");
  expect(hands.app.focus).toBe(0);
  hands.wait(500).key("ArrowDown");
  expect(hands.app.focus).not.toBe(0);
});

describe("two people", () => {
  function begun(headers) {
    const hands = new Hands().open(crossesOnly(headers, 30));
    for (const key of [" ", "Enter", "Enter"]) hands.wait(500).key(key);
    return hands;
  }

  test("who both press to begin lay nothing by it", () => {
    const hands = begun("mode: duel");
    for (const key of [" ", "Enter"]) hands.wait(100).key(key);
    expect(laid(hands)).toBe(0);
    for (const key of [" ", "Enter"]) hands.wait(150).key(key);
    expect(laid(hands)).toBe(2);
  });

  test("are each saved from a double tap, whatever the other does between its halves", () => {
    const hands = begun("mode: duel").wait(1000);
    const seen = [];
    for (const x of [0, 600, 2, 602]) hands.wait(60).touch(x, 19, () => seen.push(x));
    expect(seen).toEqual([0, 600]);
  });
});

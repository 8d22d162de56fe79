import { expect, test } from "vitest";
import { PadReader } from "./pad-reader.ts";

/** What is held once some axes have moved from rest and some buttons are down. */
function held(mapping, resting, moved = {}, ...down) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
  const reader = new PadReader();
  reader.held({ mapping, axes: resting, buttons });
  return reader.held({ mapping, axes: Object.assign([...resting], moved), buttons });
}

const STICKS = [0, 0, 0, 0];
const WITH_TRIGGERS = [0, 0, -1, 0, 0, -1, 0, 0];
const WITH_HAT = [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7];

test("a standard pad has its buttons' names, and its stick is its cross", () => {
  expect(held("standard", STICKS, { 0: 1, 1: 0.2 }, 0, 9, 12)).toEqual(["A", "Start", "Up", "Right"]);
});

test("on an unknown pad the thirteenth button is not taken for Up", () => {
  expect(held("", STICKS, {}, 0, 12)).toEqual(["A", "Button 13"]);
});

test("triggers and hats at rest hold nothing", () => {
  expect(held("", WITH_TRIGGERS)).toEqual([]);
  expect(held("", WITH_HAT)).toEqual([]);
});

test("a cross that comes as two axes moves, and any other axis has a name to bind", () => {
  expect(held("", WITH_TRIGGERS, { 6: -1, 7: 1 })).toEqual(["Left", "Down"]);
  expect(held("", WITH_TRIGGERS, { 2: 1, 4: -1 })).toEqual(["Axis 3+", "Axis 5-"]);
});

test("a cross that comes as a hat moves all eight ways", () => {
  const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => held("", WITH_HAT, { 9: (2 * way) / 7 - 1 }).join(" "));
  expect(ways).toEqual(["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"]);
});

/** What an unknown pad of six axes holds at each poll, as its last axis goes through some values. */
function lastAxis(other, ...values) {
  const reader = new PadReader();
  return values.map((value) => reader.held({ mapping: "", axes: [0, 0, 0, 0, other, value], buttons: [] }).join());
}

test("triggers that are listed where a cross might be are no directions", () => {
  expect(lastAxis(-1, -1, -0.7, 0, 1, -1)).toEqual(["", "", "", "Axis 6+", ""]);
  // Until it is first pulled, a trigger may be reported as 0.
  expect(lastAxis(0, 0, 0.3, 1, -1, -1)).toEqual(["", "", "Axis 6+", "", ""]);
  expect(lastAxis(0, 0, 1, -1, -1).slice(2)).toEqual(["", ""]);
});

test("a cross that was held as the pad woke works once it has been let go", () => {
  expect(lastAxis(0, -1, 0, -1, 0, 1)).toEqual(["", "", "Up", "", "Down"]);
});

test("a first axis that rests at one end holds no direction", () => {
  expect(held("", [-1, -1, 0, 0])).toEqual([]);
});

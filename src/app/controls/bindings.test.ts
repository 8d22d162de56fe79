import fc from "fast-check";
import { expect, test } from "vitest";
import { Bindings } from "./bindings.ts";
import { ACTIONS, KEYS, ONLY_IN } from "./keys.ts";
import { LAYOUTS, laidOut } from "./layouts.ts";
import { PAD } from "./pad.ts";

const TABLE = { up: ["ArrowUp", "w"], undo: ["u"], hint: ["h"], check: [] };
const after = (...choices) =>
  choices.reduce(
    (last, choice) => new Bindings("keys", TABLE, last.rebound(...choice)),
    new Bindings("keys", TABLE, {}),
  );

test("a new key replaces the old, and the arrows go on moving", () => {
  const keys = after(["undo", "x"], ["up", "i"]);
  expect(["x", "u", "i", "w", "ArrowUp"].map((key) => keys.actionOf(key))).toEqual([
    "undo",
    undefined,
    "up",
    undefined,
    "up",
  ]);
});

test("taking an action's only key gives it the one that was freed", () => {
  expect(after(["undo", "h"]).inputsOf("hint")).toEqual(["u"]);
  expect(after(["undo", "w"]).inputsOf("up")).toEqual(["ArrowUp"]);
  expect(after(["check", "h"]).inputsOf("hint")).toEqual([]);
});

test("a default added later leaves the player's key alone", () => {
  const keys = new Bindings("keys", { mark: ["x"], ...TABLE }, { "keys.undo": ["x"] });
  expect([keys.actionOf("x"), keys.inputsOf("mark")]).toEqual(["undo", []]);
});

test("actions that are never in one game share a key, and both give it up to one that is in every game", () => {
  const keys = new Bindings("keys", KEYS, {}, ONLY_IN);
  expect([keys.actionOf("e", "laying"), keys.actionOf("e", "turning")]).toEqual(["lineEnd", "nextEdge"]);
  const changed = new Bindings("keys", KEYS, keys.rebound("hint", "e"), ONLY_IN);
  expect(["hint", "lineEnd", "nextEdge"].map((action) => changed.inputsOf(action))).toEqual([["e"], ["End"], ["h"]]);
});

test("restoring one table leaves the others' changes", () => {
  expect(new Bindings("keys", TABLE, { "keys.undo": ["x"], "laying.use": ["B"] }).reset()).toEqual({
    "laying.use": ["B"],
  });
});

test("after any changes, the last key chosen does its action, and every key listed does what it is listed for", () => {
  const choice = fc.tuple(fc.constantFrom(...Object.keys(TABLE)), fc.constantFrom("ArrowUp", "w", "u", "h", "x"));
  fc.assert(
    fc.property(fc.array(choice, { minLength: 1 }), (choices) => {
      const keys = after(...choices);
      const [action, key] = choices.at(-1);
      expect(keys.inputsOf(action)[0]).toBe(key);
      for (const name of keys.actions) for (const input of keys.inputsOf(name)) expect(keys.actionOf(input)).toBe(name);
    }),
  );
});

test.each(Object.keys(LAYOUTS))("on %s no two actions of one game share a key, and none loses one", (name) => {
  const keys = new Bindings("keys", laidOut(KEYS, LAYOUTS[name]), {}, ONLY_IN);
  for (const action of ACTIONS) expect(keys.inputsOf(action), action).toHaveLength(KEYS[action].length);
});

test.each(Object.keys(PAD))("no two %s actions share a button", (family) => {
  const buttons = Object.values(PAD[family]).flat();
  expect(new Set(buttons).size).toBe(buttons.length);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, readOrRefuse, scratched } from "../saves/document.testing.ts";
import { readFragment, readOpened, readOpenedReplay } from "./opened.ts";

test.each([
  ["board", ">─."],
  ["board", "3x1:154"],
  ["board", '{"grid": "square", "version": 2, "width": 2, "height": 1, "wrap": false, "tiles": [1, 4]}'],
  ["board", fixture("board-code.txt")],
  ["board", `// from https://example.com/#${fixture("replay-code.txt")}>─.`],
  ["replay", fixture("tap.json")],
  ["replay", `https://example.com/#${fixture("replay-code.txt")}`],
  ["replay", `\`\`\`json\n${fixture("tap.json")}\`\`\``],
  ["replay", `\`\`\`${fixture("replay-code.txt").trim()}\`\`\``],
  ["profile", fixture("profile.json")],
  ["request", "Try this (https://example.com/play/#mode=tap&seed=abc)."],
  ["request", "mode=net"],
])("a pasted %s is recognised (%#)", (kind, text) => {
  expect(readOpened(text).kind).toBe(kind);
});

test("a fragment gives a mode and its options, and any text as its seed", () => {
  expect(readFragment("#Mode=NET&size=9x5&wrap&walls=0.5&seed=a+%E2%94%BC=100%&utm_source=x")).toEqual({
    kind: "request",
    mode: "net",
    options: { seed: "a ┼=100%", size: { width: 9, height: 5 }, wrap: true, walls: 0.5 },
  });
  expect(readFragment("#")).toBeUndefined();
});

test.each([
  ["mode=chess", /This link is damaged\. .*"chess"/],
  ["mode=net&size=101x5", /limit for play is 100x100/],
  ["mode=campaign&level=37", /from 1 to 36/],
  ["seed=abc", /neither a game nor a mode/],
])("the fragment %s is refused, with the reason", (fragment, reason) => {
  expect(() => readFragment(fragment)).toThrow(reason);
});

test("where only a replay will do, anything else is named", () => {
  expect(readOpenedReplay(fixture("replay-code.txt"))).toEqual(readOpenedReplay(fixture("rush.json")));
  expect(() => readOpenedReplay(fixture("board-code.txt"))).toThrow("holds a board to play, not a replay");
  expect(() => readOpenedReplay(fixture("profile.json"))).toThrow("This is a profile, not a replay.");
  expect(() => readOpenedReplay("")).toThrow("Expected a replay, but found nothing.");
});

test("any link is opened or refused", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(fc.oneof(scratched("mode=net&seed=%41&size=7x7&wrap=yes&walls=0.2"), fc.webFragments()), (fragment) => {
      kinds.add(readOrRefuse(() => readFragment(fragment))?.kind);
      kinds.add(readOrRefuse(() => readOpened(`https://example.com/#${fragment}`))?.kind);
    }),
    { numRuns: 1000 },
  );
  expect(kinds).toEqual(new Set(["request", undefined]));
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Decoder } from "./input.ts";

const key = (key, shift = false) => ({ type: "key", key, shift });
const mouse = (does, button, modified = false, alt = false) => ({
  type: "mouse",
  does,
  button,
  modified,
  alt,
  x: 9,
  y: 4,
});

const SEQUENCES = [
  ["w", [key("w")]],
  ["U", [key("U", true)]],
  ["é", [key("é")]],
  ["\r", [key("Enter")]],
  ["\x03", [key("Ctrl+C")]],
  ["\x7f", [key("Backspace")]],
  ["\x1b[A", [key("ArrowUp")]],
  ["\x1bOD", [key("ArrowLeft")]],
  ["\x1b[1;2C", [key("ArrowRight", true)]],
  ["\x1b[1;5C", [key("ArrowRight")]],
  ["\x1b[b", [key("ArrowDown", true)]],
  ["\x1b[6~", [key("PageDown")]],
  ["\x1b[15~", []],
  ["\x1bOQ", []],
  ["\x1b[[A", []],
  ["\x1b[?62;4c", []],
  ["\x1b[<0;10;5M", [mouse("press", 0)]],
  ["\x1b[<2;10;5m", [mouse("release", 2)]],
  ["\x1b[<16;10;5M", [mouse("press", 0, true)]],
  ["\x1b[<8;10;5M", [mouse("press", 0, false, true)]],
  ["\x1b[<35;10;5M", [mouse("move", 3)]],
  ["\x1b[<65;10;5M", [mouse("wheel", 1)]],
  ["\x1b[<128;10;5M", []],
  ["\x1b[M *%", [mouse("press", 0)]],
  ["\x1b]11;rgb:ffff/fafa/f0f0\x1b\\", [{ type: "background", light: true }]],
  ["\x1b]11;rgb:1e/1e/2e\x07", [{ type: "background", light: false }]],
  ["\x1b[200~q\x03\x1b[A\rr\x1b[201~", [{ type: "paste", text: "q\x03\x1b[A\nr" }]],
];

test("any run of sequences reads the same however it is cut into reads", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SEQUENCES)),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (run, cuts) => {
        const decoder = new Decoder();
        const inputs = [];
        for (let text = run.map(([sequence]) => sequence).join(""); text !== ""; ) {
          const length = cuts.next().value;
          inputs.push(...decoder.read(text.slice(0, length)));
          text = text.slice(length);
        }
        expect(inputs).toEqual(run.flatMap(([, meaning]) => meaning));
        expect(decoder.patience).toBeUndefined();
      },
    ),
    { numRuns: 500 },
  );
});

test("a lone Esc is a key once nothing has followed it", () => {
  const decoder = new Decoder();
  expect(decoder.read("\x1b")).toEqual([]);
  expect(decoder.patience).toBeLessThan(100);
  expect(decoder.flush()).toEqual([key("Escape")]);
});

test("Esc is a key when another key follows in a later read, but Alt and a key is nothing", () => {
  const decoder = new Decoder();
  expect(["\x1b", "q"].flatMap((text) => decoder.read(text))).toEqual([key("Escape"), key("q")]);
  expect(decoder.read("\x1b\x1b[A")).toEqual([key("Escape"), key("ArrowUp")]);
  expect(decoder.read("\x1bq")).toEqual([]);
});

test("a sequence that is cut short is dropped, and never swallows Ctrl-C", () => {
  for (const start of ["\x1b[<0;1", "\x1b[M!", "\x1b]11;rgb:ad", "\x1b[[", "\x1bO"]) {
    expect(new Decoder().read(`${start}\x03`)).toEqual([key("Ctrl+C")]);
  }
});

test("a paste that never ends is given up on", () => {
  const decoder = new Decoder();
  expect(decoder.read("\x1b[200~mode: net")).toEqual([]);
  expect(decoder.flush()).toEqual([{ type: "paste", text: "mode: net" }]);
  expect(decoder.read("q")).toEqual([key("q")]);
});

test("after any noise and a pause, keys are keys", () => {
  const noise = fc.string({ unit: fc.constantFrom(..."\x1b\x1b[]O<;M~201\x07\\a😀") });
  fc.assert(
    fc.property(noise, (text) => {
      const decoder = new Decoder();
      decoder.read(text);
      decoder.flush();
      expect(decoder.read("p")).toEqual([key("p")]);
    }),
    { numRuns: 1000 },
  );
});

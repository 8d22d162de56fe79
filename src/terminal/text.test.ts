import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, shortened, widthOf, wrapped } from "./text.ts";

test("a wide character takes two columns and an accent takes none", () => {
  expect(cellsOf("a水e\u0301💧")).toEqual(["a", "水", "", "e\u0301", "💧", ""]);
  expect(shortened("水道管", 4)).toBe("水…");
});

test("lines break at spaces, or inside a word that is too long", () => {
  expect(wrapped("one two three\nabcdefghi", 7)).toEqual(["one two", "three", "abcdefg", "hi"]);
  expect(wrapped("水道管", 5)).toEqual(["水道", "管"]);
});

test("no text is left able to command a terminal, or overflows its lines", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(..."\x1b\x9b\x07\u202e 水"), fc.string({ unit: "binary", maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 9 }), (words, width) => {
      expect(cellsOf(words).join("")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      for (const line of wrapped(words, width)) expect(widthOf(line)).toBeLessThanOrEqual(width);
    }),
  );
});

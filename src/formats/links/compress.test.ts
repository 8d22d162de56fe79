import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeText } from "../parsing/text.ts";
import { fixture } from "../saves/document.testing.ts";
import { compress, decompress } from "./compress.ts";

const NONE = new Uint8Array();

test("any bytes come back, after any primer", () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: "max" }),
    fc.uint8Array({ max: 1, maxLength: 3000, size: "max" }),
  );
  fc.assert(
    fc.property(bytes, fc.uint8Array(), (given, primer) => {
      expect(decompress(compress(given, primer), primer)?.join()).toBe(given.join());
    }),
    { numRuns: 40 },
  );
});

test("a replay shrinks to under half, and by half again after a primer just like it", () => {
  const bytes = encodeText(fixture("rush.json"));
  const { length } = compress(bytes, NONE);
  expect(length).toBeLessThan(bytes.length / 2);
  expect(compress(bytes, bytes).length).toBeLessThan(length / 2);
});

test("what runs out, runs on or claims too much is refused", () => {
  const compressed = [...compress(encodeText(fixture("tap.json")), NONE)];
  for (const bytes of [[], compressed.slice(0, 50), [...compressed, 0, 0], [255, ...compressed.slice(1)]]) {
    expect(decompress(Uint8Array.from(bytes), NONE)).toBeUndefined();
  }
});

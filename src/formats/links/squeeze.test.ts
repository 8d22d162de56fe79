import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeText } from "../parsing/text.ts";
import { fixture } from "../saves/document.testing.ts";
import { squeeze, unsqueeze } from "./squeeze.ts";

const NONE = new Uint8Array();

test("any bytes come back, after any primer", () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: "max" }),
    fc.uint8Array({ max: 1, maxLength: 3000, size: "max" }),
  );
  fc.assert(
    fc.property(bytes, fc.uint8Array(), (given, primer) => {
      expect(unsqueeze(squeeze(given, primer), primer)?.join()).toBe(given.join());
    }),
    { numRuns: 40 },
  );
});

test("a replay shrinks to under half, and by half again after a primer just like it", () => {
  const bytes = encodeText(fixture("rush.json"));
  const { length } = squeeze(bytes, NONE);
  expect(length).toBeLessThan(bytes.length / 2);
  expect(squeeze(bytes, bytes).length).toBeLessThan(length / 2);
});

test("what runs out, runs on or claims too much is refused", () => {
  const squeezed = [...squeeze(encodeText(fixture("tap.json")), NONE)];
  for (const bytes of [[], squeezed.slice(0, 50), [...squeezed, 0, 0], [255, ...squeezed.slice(1)]]) {
    expect(unsqueeze(Uint8Array.from(bytes), NONE)).toBeUndefined();
  }
});

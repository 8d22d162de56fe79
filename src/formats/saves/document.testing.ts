import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { FormatError } from "../parsing/error.ts";

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/version-1/${name}`, import.meta.url), "utf8");
}

/** A fixture's JSON with a change made to it. */
export function edited(name, change) {
  const json = JSON.parse(fixture(name));
  change(json);
  return JSON.stringify(json);
}

const ODD = [undefined, null, -1, 0, 1, 0.5, 37, 1e9, 1e300, "", "net", "rush", "\x1b[2J", "0U", [], {}, true];

/** The text with a few stretches of it cut out or written over. */
export function scratched(text) {
  const patch = fc.oneof(fc.string({ maxLength: 4 }), fc.constantFrom("9999999999", "┼", "\\u001b", '"'));
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), patch), { minLength: 1, maxLength: 3 })
    .map((cuts) => cuts.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text));
}

/** The JSON with one value, anywhere in it, replaced. It still parses, so it gets further than a scratch does. */
export function altered(text) {
  let values = 0;
  JSON.parse(text, () => values++);
  return fc.tuple(fc.nat(values - 2), fc.oneof(fc.constantFrom(...ODD), fc.jsonValue())).map(([place, odd]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(text, (_, value) => (seen++ === place ? odd : value)));
  });
}

/** What `read` gives, or undefined if it refuses in one safe line. Any other error is a failure. */
export function readOrRefuse(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(error.message).toMatch(/^[A-Z]\P{Cc}{10,300}[.?]$/u);
    return undefined;
  }
}

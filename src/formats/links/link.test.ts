import fc from "fast-check";
import { expect, test } from "vitest";
import { seedOf } from "../../pipes/random.ts";
import { encodeText } from "../parsing/text.ts";
import { altered, fixture, readOrRefuse, scratched } from "../saves/document.testing.ts";
import { readReplay } from "../saves/replay.ts";
import { compress } from "./compress.ts";
import { findCode, linkTo, PRIMER, writeCode } from "./link.ts";

const replay = readReplay(fixture("rush.json"));
const CODE = writeCode({ replay });

/** A code with a good checksum, whatever is in it. */
function sealed(bytes, head = "sw1R") {
  const body = `${head}.${Buffer.from(bytes).toString("base64url")}`;
  return `${body}.${seedOf(body).toString(16).padStart(8, "0")}`;
}

test.each(["rush", "campaign", "tap", "net"])(
  "a code carries a %s board with its deal, or the whole replay",
  (mode) => {
    const replay = readReplay(fixture(`${mode}.json`));
    const [{ board, deal }] = replay.rounds;
    expect(findCode(writeCode({ replay }))).toEqual({ replay });
    expect(findCode(writeCode({ board, deal }))).toEqual({ board, deal });
  },
);

test("it is a link up to 2,000 characters, and a code past that or with no address", () => {
  const address = (length) => "https://example.com/".padEnd(length - CODE.length - 1, "a");
  expect(linkTo(`${address(2000)}#mode=tap`, { replay })).toEqual({ text: `${address(2000)}#${CODE}`, isLink: true });
  expect(linkTo(address(2001), { replay })).toEqual({ text: CODE, isLink: false });
  expect(linkTo(undefined, { replay })).toEqual({ text: CODE, isLink: false });
});

test.each([
  ["in a sentence", `Beat this: ${CODE}. Or else`],
  ["wrapped and quoted by mail", CODE.replace(/.{1,60}/g, "> $&\r\n")],
  ["in a Markdown link, escaped", `[mine](https://example.com/#${CODE.replaceAll("_", "\\_")})`],
  ["with invisible breaks", CODE.replace(/.{30}/g, "$&\u00ad\u200b")],
])("a code is found %s", (_, text) => {
  expect(findCode(text)).toEqual({ replay });
});

test.each([
  ["cut short", CODE.slice(0, -20), /damaged: it is cut short/],
  ["without its start", CODE.slice(9), /damaged: its start is missing/],
  ["with a letter changed", `${CODE.slice(0, 40)}-${CODE.slice(41)}`, /damaged: part of it has changed/],
  ["of a later version", sealed(new Uint8Array(9), "sw4R"), /newer version/],
  ["that does not unpack", sealed(new Uint8Array([255, 255])), /cannot be unpacked/],
  ["that claims to hold 16 MB", sealed(new Uint8Array(99).fill(255)), /cannot be unpacked/],
])("a code %s says so", (_, text, reason) => {
  expect(() => findCode(text)).toThrow(reason);
});

test("a scratched code never reads as some other game", () => {
  fc.assert(
    fc.property(scratched(CODE), (text) => {
      expect([undefined, { replay }]).toContainEqual(readOrRefuse(() => findCode(text)));
    }),
    { numRuns: 500 },
  );
});

test("a well-sealed code with anything inside is read or refused", () => {
  const compressed = altered(fixture("net.json")).map((json) => compress(encodeText(json), PRIMER));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(compressed, fc.uint8Array()), fc.constantFrom("sw1R", "sw1B"), (bytes, head) => {
      outcomes.add(readOrRefuse(() => findCode(sealed(bytes, head))) ? "read" : "refused");
    }),
    { numRuns: 150 },
  );
  expect(outcomes.size).toBe(2);
});

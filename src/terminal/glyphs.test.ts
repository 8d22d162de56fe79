import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { maskAt } from "../formats/boards/glyph.ts";
import { boxGlyph } from "./glyphs.ts";

test("each of the 81 box characters has the limbs that its Unicode name gives it", () => {
  const rows = readFileSync(new URL("fixtures/box-glyphs.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  expect(rows).toHaveLength(81);
  for (const row of rows) {
    const fields = row.trim().split("\t");
    const sides = (least) => fields.slice(0, 4).reduce((mask, weight, at) => mask | (Number(weight >= least) << at), 0);
    expect(boxGlyph({ all: sides(1), heavy: sides(2) })).toBe(
      String.fromCodePoint(Number(fields[4].replace("U+", "0x"))),
    );
  }
});

test("double and dotted lines keep their shape", () => {
  for (let all = 1; all < 16; all++) {
    expect(maskAt(boxGlyph({ all, heavy: 0, double: all }), 0)).toBe(all);
    expect(maskAt(boxGlyph({ all, heavy: 0, dotted: all }), 0)).toBe(all);
  }
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Damage, SPOILT, STALE } from "./damage.ts";

const ALL = { left: -1, top: -1, right: 9, bottom: 7 };

function cellsOf({ left, top, right, bottom }) {
  const span = (from, to) => Array.from({ length: Math.ceil(to) - Math.floor(from) }, (_, at) => Math.floor(from) + at);
  return span(top, bottom).flatMap((row) => span(left, right).map((column) => `${column},${row}`));
}

function drawn() {
  const damage = new Damage(7.5, 6);
  expect(damage.take(ALL, 999)).toEqual([ALL]);
  return damage;
}

const box = fc
  .tuple(fc.nat(12), fc.nat(8), fc.integer({ min: 1, max: 4 }))
  .map(([x, y, side]) => ({ left: x / 2, top: y / 2, right: (x + side) / 2, bottom: (y + side) / 2 }));

test("each marked cell is drawn once: the spoilt at once, and the stale as the budget allows", () => {
  fc.assert(
    fc.property(fc.array(box), fc.array(box), (stale, spoilt) => {
      const damage = drawn();
      for (const each of spoilt) damage.mark(each, SPOILT);
      for (const each of stale) damage.mark(each, STALE);
      const taken = damage.take(ALL, 3).flatMap(cellsOf);
      expect(taken).toEqual(expect.arrayContaining(spoilt.flatMap(cellsOf)));
      while (damage.behind) taken.push(...damage.take(ALL, 3).flatMap(cellsOf));
      expect(taken.sort()).toEqual([...new Set([...stale, ...spoilt].flatMap(cellsOf))].sort());
    }),
    { numRuns: 40 },
  );
});

test("after a pan, only the cells that were wholly in sight are kept", () => {
  const damage = drawn();
  damage.markOutside({ left: 0.5, top: -1, right: 9, bottom: 7 });
  expect(damage.take(ALL, 999)).toEqual([{ ...ALL, right: 1 }]);
});

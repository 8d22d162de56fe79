import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryStore } from "../app/app.testing.ts";
import { Entries } from "./entries.ts";
import { merge } from "./merge.ts";
import { saveOf } from "./save.ts";
import { StoredRecords } from "./stored-records.ts";

let names = 0;

function resultsIn(store) {
  const unique = () => `r${names++}`;
  const entries = new Entries(store, unique, () => {});
  entries.list();
  return new StoredRecords(entries, unique, "records-");
}

const starOn = (level) => saveOf({ stars: [{ level, assisted: false, stars: 1 }] });
const levelsIn = (store) => resultsIn(store).records.stars.map(({ level }) => level);

/** The store as one writer sees it: just before its `step`th use, something else happens. */
function interrupted(store, step, happen) {
  let uses = 0;
  const watched =
    (name) =>
    (...given) => {
      if (uses++ === step) happen();
      return store[name](...given);
    };
  return Object.fromEntries(Object.keys(store).map((name) => [name, watched(name)]));
}

test.each([0, 1, 2, 3])("a writer that cuts in before step %i of another loses nothing, nor does the other", (step) => {
  const store = memoryStore();
  resultsIn(store).add(starOn(1));
  resultsIn(interrupted(store, step, () => resultsIn(store).add(starOn(2)))).add(starOn(3));
  expect(levelsIn(store)).toEqual([1, 2, 3]);
  resultsIn(store).add(starOn(4));
  expect(store.keys()).toHaveLength(1);
});

const few = fc.integer({ min: 1, max: 3 });
const assisted = fc.boolean();
const mode = fc.constantFrom("rush", "tap");
const result = fc.record({ outcome: fc.constant("won"), score: few, ticks: few });
const request = fc.record({ mode, seed: fc.constant("") });
const words = fc.constantFrom("a", "b");
const records = fc
  .record({
    settings: fc.record({ volume: fc.record({ value: few, at: few }) }, { requiredKeys: [] }),
    bests: fc.array(fc.record({ id: words, playedAt: few, request, title: words, assisted, result })),
    finishes: fc.array(fc.record({ id: words, playedAt: fc.nat(99), request, title: words, assisted, result }), {
      size: "large",
    }),
    feats: fc.array(fc.record({ id: words, at: few })),
    stars: fc.array(fc.record({ level: few, assisted, stars: few })),
    dailies: fc.array(fc.record({ mode, date: fc.constant("2026-03-14"), zone: few, assisted, result })),
  })
  .map(saveOf);

test("sets merge in any order, any number of times, to the same end", () => {
  fc.assert(
    fc.property(records, records, records, (a, b, c) => {
      expect(merge(merge(c, a), merge(b, a), c)).toEqual(merge(a, b, c));
    }),
    { numRuns: 40 },
  );
});

test("a merge keeps the most stars, the best daily and the latest setting", () => {
  const of = (number) =>
    saveOf({
      settings: { volume: { value: number, at: number } },
      stars: [{ level: 1, assisted: false, stars: number }],
      dailies: [
        {
          mode: "rush",
          date: "2026-03-14",
          zone: 0,
          assisted: false,
          result: { outcome: "lost", score: number, ticks: 9 },
        },
      ],
    });
  expect(merge(of(1), of(3), of(2))).toEqual(merge(of(3)));
});

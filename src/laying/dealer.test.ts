import { expect, test } from "vitest";
import { glyphOf } from "../formats/glyph.ts";
import { deal, dealWeights, newDealer } from "./dealer.ts";
import { RUSH_TUNING } from "./tuning.ts";

function dealt(seed, count, changes = {}) {
  const tuning = { ...RUSH_TUNING, ...changes };
  let dealer = newDealer(seed);
  return Array.from({ length: count }, () => {
    const [mask, next] = deal(dealer, tuning);
    dealer = next;
    return glyphOf(mask);
  }).join("");
}

function longestDrought(deals, glyph) {
  return Math.max(...deals.split(glyph).map((gap) => gap.length));
}

/** How often each pipe comes in fifteen deals. */
function rates(deals) {
  return [..."─│└┌┐┘┼"].map((glyph) => (15 * (deals.split(glyph).length - 1)) / deals.length);
}

test("each straight weighs 3, each elbow 2 and the cross 1", () => {
  const weights = [3, 3, 2, 2, 2, 2, 1];
  expect(dealWeights(RUSH_TUNING)).toEqual(weights);
  const free = rates(dealt(1, 10_000, { drought: Number.POSITIVE_INFINITY }));
  for (const [pipe, rate] of free.entries()) expect(Math.abs(rate - weights[pipe])).toBeLessThan(0.15);
  // Ending droughts favours the elbows a little, but never enough to change what a player would count.
  expect(rates(dealt(2, 10_000)).map(Math.round)).toEqual(weights);
});

test("no straight or elbow stays away for more than 15 deals, though the cross may", () => {
  const games = Array.from({ length: 40 }, (_, seed) => dealt(seed, 200));
  const longest = (glyph) => Math.max(...games.map((deals) => longestDrought(deals, glyph)));
  expect([..."─│└┌┐┘"].map(longest)).toEqual([15, 15, 15, 15, 15, 15]);
  expect(longest("┼")).toBeGreaterThan(15);
});

test.each([6, 7, 15])("a bound of %i holds when all six fall due together", (drought) => {
  const deals = dealt(1, 100, { drought, straightWeight: 0, elbowWeight: 0 });
  for (const glyph of "─│└┌┐┘") expect(longestDrought(deals, glyph)).toBeLessThanOrEqual(drought);
  expect(deals).toContain("┼");
});

test("a seed always deals the same pipes, as replays need, and another seed deals others", () => {
  expect(dealt(1989, 40)).toMatchInlineSnapshot(`"┘─││┘─┌┐─└┼─┼─││┌│──┘┘│┐─└└┌─┼┌┐┌└┘┼┘┐││"`);
  expect(dealt(1990, 40)).not.toBe(dealt(1989, 40));
});

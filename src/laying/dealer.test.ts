import { expect, test } from "vitest";
import { glyphOf } from "../formats/boards/glyph.ts";
import { deal, dealWeights, newDealer } from "./dealer.ts";
import { PIPES } from "./piece.ts";
import { RUSH_TUNING } from "./tuning.ts";

const NO_DROUGHT = { drought: Number.POSITIVE_INFINITY };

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
  const furthest = (deals) => Math.max(...rates(deals).map((rate, pipe) => Math.abs(rate - weights[pipe])));
  expect(furthest(dealt(1, 10_000, { ...NO_DROUGHT, deckSets: 0 }))).toBeLessThan(0.15);
  // Ending droughts favours the elbows a little, and a deck takes nearly all of that back.
  expect(rates(dealt(2, 10_000, { deckSets: 0 })).map(Math.round)).toEqual(weights);
  expect(furthest(dealt(2, 10_000))).toBeLessThan(0.05);
});

test.each([1, 3])("a deck of %i sets is dealt out whole before the next is shuffled", (deckSets) => {
  const decks = dealt(3, 60 * deckSets, { ...NO_DROUGHT, deckSets }).match(new RegExp(`.{${15 * deckSets}}`, "g"));
  expect(decks.map(rates)).toEqual(Array(4).fill([3, 3, 2, 2, 2, 2, 1]));
  expect(new Set(decks).size).toBe(4);
});

test("an overdue pipe comes though the deck has none left, and is not owed to it", () => {
  const count = { away: [15, 0, 1, 2, 3, 4, 5], deck: [0, 1, 1, 1, 1, 1, 1] };
  const [mask, after] = deal({ state: 1, count }, RUSH_TUNING);
  expect([mask, after.count]).toEqual([PIPES[0], { away: [0, 1, 2, 3, 4, 5, 6], deck: count.deck }]);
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

test("pipes that fall due together come in a fixed order, as replays need", () => {
  expect(dealt(1, 7, { drought: 6, straightWeight: 0, elbowWeight: 0 })).toBe("┼─│└┌┐┘");
});

test("a seed always deals the same pipes, as replays need, and another seed deals others", () => {
  expect(dealt(1989, 60)).toMatchInlineSnapshot(`"┘─││┘─┌┐─└┼─┼─│└┌│─│┘┐││┌┌─┼┌┐┌└└┘┘┐┐│──└┐└│┘│┌┼┐┌─┐└└─└─┌│┘"`);
  expect(dealt(1989, 40, { deckSets: 0 })).toMatchInlineSnapshot(`"┘─││┘─┌┐─└┼─┼─││┌│──┘┘│┐─└└┌─┼┌┐┌└┘┼┘┐││"`);
  expect(dealt(1990, 40)).not.toBe(dealt(1989, 40));
});

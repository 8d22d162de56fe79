import fc from "fast-check";
import { expect, test } from "vitest";
import { pairsOf } from "./queue-room.ts";

const waiter = (player, rating, since = 0) => ({ player, rating, since });
const namesOf = (pairs) => pairs.map((pair) => pair.map(({ player }) => player).join(""));

test("near ratings are paired at once, and further ones as the wait goes on", () => {
  const waiting = [waiter("a", 1500), waiter("b", 1900), waiter("c", 1550), waiter("d", 1510), waiter("e", 300)];
  expect(namesOf(pairsOf(waiting, 0))).toEqual(["ad"]);
  expect(namesOf(pairsOf(waiting, 1500))).toEqual(["ad", "bc"]);
});

test("after two seconds only one player's own tabs are left waiting, and nobody is in two pairs", () => {
  const waiters = fc.array(fc.record({ player: fc.constantFrom(..."abcd"), rating: fc.nat(4000), since: fc.nat(500) }));
  fc.assert(
    fc.property(waiters, (waiting) => {
      const pairs = pairsOf(waiting, 2500);
      const paired = new Set(pairs.flat());
      expect(paired.size).toBe(2 * pairs.length);
      expect(pairs.filter(([one, other]) => one.player === other.player)).toEqual([]);
      expect(new Set(waiting.filter((one) => !paired.has(one)).map(({ player }) => player)).size).toBeLessThan(2);
    }),
  );
});

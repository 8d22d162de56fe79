// Deals that are lists of pieces, as they are online, where a piece is told only as it comes near.
import { expect, test } from "vitest";
import { dealFor, UNTOLD } from "./dealer.ts";
import { drawn, lay, play } from "./drawn.testing.ts";
import { startLaying } from "./game.ts";
import { reshuffled, withTold } from "./hand.ts";

const LEVEL = drawn(">...");

/** The first so many pieces that a game lays. */
function piecesOf(start, count) {
  let game = start;
  return Array.from({ length: count }, () => {
    game = play(game, lay(3)).game;
    return game.pieces[3].mask;
  });
}

const LIST = piecesOf(startLaying(LEVEL, 1), 40);

test("a list of a seed's pieces plays as the seed does, and is counted the same", () => {
  const [seeded, listed] = [1, { lists: [LIST] }].map(
    (deal) => play(startLaying(LEVEL, deal), ...Array(30).fill(lay(3))).game,
  );
  expect([listed.queues, listed.dealer.count]).toEqual([seeded.queues, seeded.dealer.count]);
});

test("each part of a game is dealt from its own list, and past the end of that by dice of its own", () => {
  const deal = { lists: [LIST.slice(0, 7), LIST.slice(7, 14)] };
  const part = (number, from = deal) => piecesOf(startLaying(LEVEL, dealFor(from, number, "part")), 12);
  expect([part(0).slice(0, 7), part(1).slice(0, 7)]).toEqual(deal.lists);
  expect(part(2)).not.toEqual(part(3));
  expect(part(1, { ...deal, beyond: (number, place) => LIST[20 * number + place] }).slice(7)).toEqual(
    LIST.slice(27, 32),
  );
});

test("a piece that has not been told cannot be laid until it has, and then takes its place", () => {
  const list = LIST.slice(0, 2);
  const { game } = play(startLaying(LEVEL, { lists: [list], beyond: () => UNTOLD }), lay(3), lay(3));
  expect(play(game, lay(3))).toEqual({ game, events: [{ type: "refused", square: 3, why: "busy" }] });
  list.push(...LIST.slice(2, 5));
  expect(withTold(game)).toEqual({ ...game, queues: [[...LIST.slice(2, 5), UNTOLD, UNTOLD]] });
  expect(piecesOf(game, 3)).toEqual(LIST.slice(2, 5));
});

test("a hand with no gaps is left as it is", () => {
  for (const deal of [1, { lists: [LIST] }]) {
    const game = startLaying(LEVEL, deal);
    expect(withTold(game)).toBe(game);
  }
});

test("after a reshuffle what follows the queue depends on the new seed alone", () => {
  const [seeded, listed] = [1, { lists: [LIST] }].map((deal) => piecesOf(reshuffled(startLaying(LEVEL, deal), 9), 12));
  expect([listed, seeded.slice(0, 5)]).toEqual([seeded, LIST.slice(0, 5)]);
  expect(seeded).not.toEqual(LIST.slice(0, 12));
});

import { describe, expect, test } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { CROSS, HORIZONTAL, VERTICAL } from "../../pipes/side.ts";
import { NOTHING_DEALT } from "../dealer.ts";
import { drawn } from "../drawn.testing.ts";
import { applyLaying, startLaying } from "../game.ts";
import { PIPES } from "../piece.ts";
import { countOf } from "../score.ts";
import { distanceOf } from "../state.ts";
import { advanceLaying } from "../water.ts";
import { advise, Bot } from "./bot.ts";
import { HORIZON } from "./route.ts";

const ROOM = "..... .>... ..... .....";
const EASY = { mode: "campaign", fuse: 30, pace: 3 };

/** Plays to the end. `shown` stands between the game and the bot. */
function played(level, { rate = 1, seed = 1, shown = (game) => game } = {}) {
  const bot = new Bot(rate);
  const events = [];
  let game = startLaying(level, seed);
  while (game.phase !== "over") {
    const { wait, command } = bot.next(shown(game));
    const outcome = command ? applyLaying(game, command) : { game, events: [] };
    events.push(...outcome.events.map((event) => ({ ...event, tick: game.tick })));
    game = advanceLaying(outcome.game, wait).game;
  }
  return { game, events };
}

const masks = (glyphs) => [...glyphs].map((glyph) => maskAt(glyph, 0));
const kindsFilled = ({ filled, pieces }) => filled.map(({ square }) => pieces[square].kind);

describe("it plays fair", () => {
  test("the dealer's dice make no difference to it, and a seed repeats exactly", () => {
    const level = drawn(ROOM, { target: 8, fuse: 12 });
    const misled = played(level, { shown: (game) => ({ ...game, dealer: { ...game.dealer, state: game.tick } }) });
    expect(misled).toEqual(played(level));
    expect(misled.game.cleared).toBe(true);
  });

  test.each([0.7, 2, 7])("at a rate of %d it never lays sooner than that, and no move is refused", (rate) => {
    const { events } = played(drawn(ROOM, EASY), { rate });
    const ticks = events.filter(({ type }) => type === "laid").map(({ tick }) => tick);
    const pauses = ticks.slice(1).map((tick, before) => tick - ticks[before]);
    expect(Math.min(...pauses)).toBe(Math.ceil(120 / rate));
    expect(events.filter(({ type }) => type === "refused")).toEqual([]);
  });

  test.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY])("a rate of %d is refused", (rate) => {
    expect(() => new Bot(rate)).toThrow(/rate must be more than 0/);
  });
});

describe("it understands", () => {
  test.each([
    ["a drain, and takes the long way to it", "...... ...... >..d.. ......", { target: 12 }],
    ["a one-way pipe", "..#... >.w... ..#... ..e...", { target: 14 }],
    ["a tunnel", ".#.... <#.... .#....", { target: 9, "tunnel-rows": 1 }],
    ["a level that deals no straights", ">... .... ....", { target: 7, "straight-weight": 0, drought: 9999 }],
    ["a level with no fuse", ROOM, { target: 12, fuse: "off" }],
  ])("%s", (_, rows, headers) => {
    for (const seed of [1, 2, 3])
      expect(played(drawn(rows, { ...EASY, ...headers }), { seed }).game.cleared).toBe(true);
  });

  test("crossing its own pipe", () => {
    expect(played(drawn(ROOM, { fuse: 60 }), { rate: 2 }).game.crossed).toBeGreaterThan(0);
  });

  // Each fork is a choice of two lanes that differ in one piece, and the queue suits both.
  test.each([
    ["a bonus pipe, and goes for it", "b", "bonus", true],
    ["a reservoir, and goes for it", "r", "reservoir", true],
    ["a pump, and keeps away", "p", "pump", false],
  ])("%s", (_, letter, kind, wanted) => {
    const lanes = [`#┌${letter}─.......`, ">.#########", "#└──......."];
    for (const rows of [lanes, [`#┌──.......`, lanes[1], `#└${letter}─.......`]]) {
      const game = {
        ...startLaying(drawn(rows.join(" "), { ...EASY, fuse: 3, pace: 3 }), 1),
        queues: [[9, 12, 3, 3, 3]],
      };
      const { route } = advise(game);
      expect(kindsFilled({ ...game, filled: route }).includes(kind)).toBe(wanted);
    }
  });

  test("a far drain on a big board", () => {
    const rows = Array.from({ length: 24 }, () => ".".repeat(24));
    const level = drawn(
      rows
        .with(0, `>${rows[0].slice(1)}`)
        .with(23, `${rows[0].slice(1)}d`)
        .join(" "),
    );
    const { route } = advise(startLaying(level, 1));
    expect(route.at(-1).square).toBe(24 * 24 - 2);
  });

  test("a line that runs further ahead than it plans", () => {
    const width = HORIZON / 2 + 2;
    const rows = `>${"─".repeat(width - 2)}┐ ..${"─".repeat(width - 3)}┘`;
    expect(played(drawn(rows, { ...EASY, target: 2 * width - 1, pace: 0.2 })).game.cleared).toBe(true);
  });
});

test("with two queues it lays from both, and the coach names the one whose piece fits", () => {
  const { game } = played(drawn(ROOM, { ...EASY, target: 10, queues: 2 }));
  expect([game.cleared, countOf(game.tally, "alternated") > 3]).toEqual([true, true]);
  const corridor = startLaying(drawn(">.─ .##", { ...EASY, target: 2, queues: 2 }), 1);
  expect(advise({ ...corridor, queues: [masks("│││"), masks("─││")] })).toMatchObject({ square: 1, queue: 1 });
});

test("in a bonus round it stacks a long line, and no drop is refused", () => {
  const { game, events } = played(drawn("....... ....... ....... ....... ...^...", { ...EASY, drop: "yes" }));
  expect(distanceOf(game)).toBeGreaterThan(7);
  expect(events.filter(({ type }) => type === "refused")).toEqual([]);
});

test("once the line is done it banks the fuse and runs the water fast", () => {
  const { game } = played(drawn(">───", EASY));
  expect([distanceOf(game), countOf(game.tally, "early"), countOf(game.tally, "fast")]).toEqual([3, 1, 3]);
});

test("it gives up on a level with no fuse that cannot be won", () => {
  expect(played(drawn(">..#d ...##", { ...EASY, fuse: "off" })).game.cleared).toBe(false);
});

describe("the coach", () => {
  const corridor = (queue) => ({ ...startLaying(drawn(">─..─. .#####", { ...EASY, target: 5 }), 1), queues: [queue] });

  test("puts a piece on the earliest square of the route that can use it", () => {
    const { square, route } = advise(corridor([HORIZONTAL, CROSS, HORIZONTAL, VERTICAL, VERTICAL]));
    expect([square, route.map(({ square }) => square)]).toEqual([2, [1, 2, 3, 4, 5]]);
  });

  test("counts what has been laid, and takes the lane whose elbow is still in the deck", () => {
    const level = drawn("#.────── >.###### #.──────", { ...EASY, target: 8, fuse: 12, pace: 1, drought: 9999 });
    const game = { ...startLaying(level, 1), queues: [masks("┘┐───")] };
    const lane = (gone) => {
      const deck = PIPES.map((mask) => (mask === maskAt(gone, 0) ? 0 : 6));
      return advise({ ...game, dealer: { count: { ...NOTHING_DEALT, deck } } }).route[1].square >> 3;
    };
    expect([lane("┌"), lane("└")]).toEqual([2, 0]);
  });

  test("has nothing to say once the line is done, or the level over", () => {
    const game = startLaying(drawn(">───", EASY), 1);
    expect(advise(game)).toBeUndefined();
    expect(advise(advanceLaying(corridor([HORIZONTAL]), 1e6).game)).toBeUndefined();
  });
});

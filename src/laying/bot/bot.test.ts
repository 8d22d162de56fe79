import { describe, expect, test } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { CROSS, HORIZONTAL, VERTICAL } from "../../pipes/side.ts";
import { countAfter, newDealer } from "../dealer.ts";
import { drawn } from "../drawn.testing.ts";
import { applyLaying, startLaying } from "../game.ts";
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
  test("the dealer's state makes no difference to it, and a seed repeats exactly", () => {
    const level = drawn(ROOM, { target: 8, fuse: 12 });
    const misled = played(level, { shown: (game) => ({ ...game, dealer: newDealer(game.tick) }) });
    expect(misled).toEqual(played(level));
    expect(misled.game.cleared).toBe(true);
  });

  test("its own count of the pieces is the one that the dealer deals by", () => {
    const bot = new Bot(2);
    let game = startLaying(drawn(ROOM, { fuse: 60 }), 1);
    for (let turn = 0; turn < 12; turn++) {
      const { wait, command } = bot.next(game);
      game = advanceLaying(applyLaying(game, command).game, wait).game;
    }
    const seen = game.queue.reduce((count, piece) => countAfter(count, piece, game.level.tuning), bot.memory.laid);
    expect(seen).toEqual(game.dealer.count);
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
      const game = { ...startLaying(drawn(rows.join(" "), { ...EASY, fuse: 3, pace: 3 }), 1), queue: [9, 12, 3, 3, 3] };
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

test("once the line is done it banks the fuse and runs the water fast", () => {
  const { game } = played(drawn(">───", EASY));
  expect([distanceOf(game), countOf(game.tally, "early"), countOf(game.tally, "fast")]).toEqual([3, 1, 3]);
});

test("it gives up on a level with no fuse that cannot be won", () => {
  expect(played(drawn(">..#d ...##", { ...EASY, fuse: "off" })).game.cleared).toBe(false);
});

describe("the coach", () => {
  const corridor = (queue) => ({ ...startLaying(drawn(">─..─. .#####", { ...EASY, target: 5 }), 1), queue });

  test("puts a piece on the earliest square of the route that can use it", () => {
    const { square, route } = advise(corridor([HORIZONTAL, CROSS, HORIZONTAL, VERTICAL, VERTICAL]));
    expect([square, route.map(({ square }) => square)]).toEqual([2, [1, 2, 3, 4, 5]]);
  });

  test("counts what has been laid, and takes the lane whose elbow is still in the deck", () => {
    const level = drawn("#.────── >.###### #.──────", { ...EASY, target: 8, fuse: 12, pace: 1, drought: 9999 });
    const game = { ...startLaying(level, 1), queue: masks("┘┐───") };
    const lane = (laid) => advise(game, masks(laid)).route[1].square >> 3;
    expect([lane("┌┌┌┌┌┌"), lane("└└└└└└")]).toEqual([2, 0]);
  });

  test("has nothing to say once the line is done, or the level over", () => {
    const game = startLaying(drawn(">───", EASY), 1);
    expect(advise(game)).toBeUndefined();
    expect(advise(advanceLaying(corridor([HORIZONTAL]), 1e6).game)).toBeUndefined();
  });
});

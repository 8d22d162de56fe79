import { expect, test } from "vitest";
import { RIVALS } from "../../catalog/rivals.ts";
import { duelPlaying } from "../../game/programs.testing.ts";
import { EAST, WEST } from "../../pipes/side.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { finish } from "../../pipes/work.ts";
import { promptFollower } from "../baselines.ts";
import { duelLevel } from "../versus-levels.ts";
import { dealt, duelOn, OPEN, play, seated } from "./duel.testing.ts";
import { SMASHED } from "./gauge.ts";
import { RivalBot, steadyStyle } from "./rival.ts";
import { blockFor, sightOf, wouldFire } from "./tactics.ts";

const STEADY = steadyStyle(1);
const DICE = [...Array(30).keys()];
const CORRIDOR = ".......... >......... ..........";

const aimOf = (sight, style = {}, dice = 1) => finish(new RivalBot({ ...STEADY, ...style }, dice).turn(sight).thinking);

test("the slowest bot lays its first piece before the water runs, and keeps to its rate after that", () => {
  const sight = sightOf(duelOn(OPEN), 0);
  const bot = new RivalBot(steadyStyle(0.05), 1);
  expect(bot.turn(sight).ticks).toBeLessThan(duelLevel("a").fuse);
  expect(bot.turn({ ...sight, laid: 1 }).ticks).toBe(ticksOf(20));
});

test("a rival is shown its own board and the marked squares, and neither the dealer's dice nor the other board", () => {
  const start = duelOn(OPEN);
  const struck = { ...start.duellists[1], incoming: [{ square: 7, landsAt: 9 }] };
  const sight = sightOf({ ...start, duellists: [start.duellists[0], struck] }, 1);
  expect([sight.rocks, Object.keys(sight.dealer), sight.level.target]).toEqual([struck.incoming, ["count"], 8]);
  expect(sight).not.toHaveProperty("duellists");
});

test("it looks, takes its time, and then lays", () => {
  const sight = sightOf(dealt(duelOn(">.........", { fuse: 5 }), "─"), 0);
  const bot = new RivalBot(steadyStyle(2), 1);
  expect([bot.next(sight), bot.next(sight), bot.next(sight)]).toEqual([
    { wait: 60 },
    { wait: 0, command: { type: "lay", square: 1 } },
    { wait: 60 },
  ]);
  expect(bot.turn({ ...sight, tick: 10, readyAt: 100 }).ticks).toBe(90);
});

test("its pace wanders as far as its style says, to either side", () => {
  const bot = new RivalBot({ ...STEADY, dither: 10 }, 1);
  const sight = sightOf(duelOn(OPEN), 0);
  const ticks = Array.from({ length: 300 }, () => bot.turn(sight).ticks);
  expect([Math.min(...ticks), Math.max(...ticks)]).toEqual([108, 132]);
});

test("a slip lands one square off, and never where no piece may go", () => {
  const sight = sightOf(dealt(duelOn(">.........", { fuse: 5 }), "─"), 0);
  const aims = (slips) => new Set(DICE.map((dice) => aimOf(sight, { slips }, dice)));
  expect([aims(0), aims(100)]).toEqual([new Set([1]), new Set([1, 2])]);
});

test("a wary rival blocks a rock with a piece that it can spare, if there is time", () => {
  const aims = (queue, landsAt, style = {}) =>
    aimOf(
      { ...sightOf(dealt(duelOn(CORRIDOR, { fuse: 5 }), queue), 0), rocks: [{ square: 29, landsAt }] },
      { seeks: [], ...style },
    );
  expect(aims("│────", 400)).toBe(29);
  expect([aims("─────", 400), aims("│────", 100), aims("│────", 400, { wary: false })]).not.toContain(29);
});

test("each trigger fires when it says", () => {
  const sight = sightOf(duelOn(OPEN), 0);
  const marks = (count) => Array(count).fill({ square: 1, landsAt: 9 });
  const firing = (charge, rocks) =>
    ["at once", "when full", "in reply"].filter((when) => wouldFire(when, { ...sight, charge, rocks: marks(rocks) }));
  expect([firing(0, 5), firing(3, 1), firing(1, 3)]).toEqual([[], ["at once"], ["at once", "in reply"]]);
});

test("what lies further down the queue than it reads changes nothing", () => {
  const aims = (reads) =>
    ["┐┘┘┘┘", "┐─└──"].map((queue) => {
      const sight = sightOf(dealt(duelOn(OPEN, { fuse: 5 }), queue), 0);
      return DICE.slice(0, 4).map((dice) => aimOf(sight, { reads }, dice));
    });
  expect(aims(1)[0]).toEqual(aims(1)[1]);
  expect(aims(5)[0]).not.toEqual(aims(5)[1]);
});

test("the newcomer beats the first rival, and the fourth beats the second, from either seat", () => {
  const rival = (rung) => (dice) => new RivalBot(RIVALS[rung - 1].style, dice);
  const outcome = (...entrants) => finish(duelPlaying(duelLevel("test"), entrants, "test")).result(0).outcome;
  expect([outcome(() => promptFollower(), rival(1)), outcome(rival(2), rival(4))]).toEqual(["won", "lost"]);
});

test("a sight gives each rock's landing by its own board's clock, and the charges in hand", () => {
  const duel = seated({ ...duelOn(OPEN), startedAt: 100 }, 0, { pressure: 7, incoming: [{ square: 7, landsAt: 130 }] });
  expect(sightOf(duel, 0)).toMatchObject({ rocks: [{ square: 7, landsAt: 30 }], charge: 2 });
});

test("it fires between its turns, but not with a piece aimed or a board that has stopped", () => {
  const sight = sightOf(dealt(duelOn(">.........", { fuse: 5 }), "─"), 0);
  const armed = { ...sight, charge: 1 };
  const bot = new RivalBot({ ...STEADY, fires: "at once" }, 1);
  const sights = [armed, sight, armed, armed, { ...armed, phase: "over" }, { ...armed, phase: "over" }];
  expect(sights.map((each) => bot.next(each).command?.type)).toEqual([
    "fire",
    undefined,
    "lay",
    "fire",
    undefined,
    undefined,
  ]);
  expect(wouldFire("in reply", { ...armed, rocks: Array(SMASHED).fill({}) })).toBe(false);
});

test("a block goes on the plan's route before anywhere else, and never takes a piece that lengthens the line", () => {
  const route = [11, 12, 13, 14].map((square) => ({ square, entry: WEST, exit: EAST }));
  const block = (glyph, planned, ...squares) => {
    const rocks = squares.map((square) => ({ square, landsAt: square === 28 ? 100 : 101 }));
    const sight = { ...sightOf(dealt(duelOn(CORRIDOR), glyph), 0), rocks };
    return blockFor(sight, planned && { square: planned, route }, 100);
  };
  expect([block("─", 11, 29), block("─", 5, 29, 5), block("─", 5, 28), block("─", 5)]).toEqual(
    Array(4).fill(undefined),
  );
  expect([block("─", 12, 29), block("│", 11, 29), block("─", 5, 28, 29), block("─", undefined, 29, 14)]).toEqual(
    Array(4).fill(29),
  );
  expect(block("─", 5, 29, 14)).toBe(14);
});

test("with no way on, it parks its piece on the farthest bare square", () => {
  expect(aimOf(sightOf(duelOn(">#..│"), 0))).toBe(3);
});

// Saved games go on against the same rival, and the ladder's order was measured with these.
test("a rival with given dice always plays the same", () => {
  const openings = [[], ["link-ups"], ["crosses"]].map((seeks) => {
    const bot = new RivalBot({ ...STEADY, dither: 20, slips: 20, effort: 0.05, seeks }, 1);
    let duel = duelOn(OPEN, { fuse: 60, "link-points": 100, "link-steps": 5 });
    const squares = [];
    while (squares.length < 10) {
      const { wait, command } = bot.next(sightOf(duel, 0));
      if (command) squares.push(command.square);
      duel = play(duel, command ?? wait).game;
    }
    return `${squares} by ${duel.tick}`;
  });
  expect(openings).toMatchInlineSnapshot(`
    [
      "43,35,24,64,32,21,31,33,21,2 by 1188",
      "43,35,24,64,33,22,32,34,0,22 by 1188",
      "43,53,45,62,32,21,31,24,23,27 by 1188",
    ]
  `);
});

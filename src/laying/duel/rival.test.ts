import { expect, test } from "vitest";
import { RIVALS } from "../../catalog/rivals.ts";
import { duelPlaying } from "../../game/programs.testing.ts";
import { finish } from "../../pipes/work.ts";
import { promptFollower } from "../baselines.ts";
import { againstLevel, duelLevel } from "../versus-levels.ts";
import { dealt, duelOn, OPEN } from "./duel.testing.ts";
import { RivalBot, steadyStyle } from "./rival.ts";
import { sightOf, wouldFire } from "./tactics.ts";

const STEADY = steadyStyle(1);
const DICE = [...Array(30).keys()];
const CORRIDOR = ".......... >......... ..........";

const aimOf = (sight, style = {}, dice = 1) => finish(new RivalBot({ ...STEADY, ...style }, dice).turn(sight).thinking);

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

test("the levels for two differ by seed, and only a duel takes a handicap", () => {
  expect(duelLevel("a").pieces).not.toEqual(duelLevel("b").pieces);
  expect(duelLevel("a", 2)).toMatchObject({ mode: "duel", fuse: 1440, pace: 540, duel: { slower: [0, 70] } });
  expect(againstLevel("a")).toMatchObject({ mode: "rush", players: "against", tuning: { replaceCost: 100 } });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { drawn, FAST, RELEASE, TO_THE_END } from "../drawn.testing.ts";
import { scoreOf } from "../score.ts";
import { againstLevel } from "../versus-levels.ts";
import { advanceShared, applyShared, startShared } from "./shared.ts";
import { seenBy, winnerOf } from "./state.ts";

const ROWS = ">..... ...... ......";

/** A game in which each seat's queue starts with the given pieces. */
function sharing(players, queues = ["─────", "─────"], headers = {}, rows = ROWS) {
  const game = startShared(drawn(rows, { players, ...headers }), 1);
  const hands = game.hands.map((hand, seat) => {
    const queue = [...queues[seat]].map((glyph) => maskAt(glyph, 0));
    return { ...hand, queues: [queue] };
  });
  return seenBy({ ...game, hands }, 0);
}

const lay = (square, seat = 0) => ({ type: "lay", square, seat });
const scores = ({ tallies }) => tallies.map(scoreOf);

function play(start, ...script) {
  let game = start;
  const events = [];
  for (const line of script) {
    const outcome = typeof line === "number" ? advanceShared(game, line) : applyShared(game, line);
    game = outcome.game;
    events.push(...outcome.events);
  }
  return { game, events };
}

describe("one board for two", () => {
  it("deals rivals the same pieces, and partners different ones", () => {
    const [against, together] = ["against", "together"].map(
      (players) => startShared(drawn(ROWS, { players }), 1).hands,
    );
    expect(against[1]).toEqual(against[0]);
    expect(together[0]).toEqual(against[0]);
    expect(together[1].queues[0]).not.toEqual(together[0].queues[0]);
  });

  it("lays from the seat's own queue when the tick ends, and marks whose pipe it is", () => {
    const start = sharing("together", ["─┘", "│┐"]);
    expect(play(start, lay(8, 1), 0).game.pieces).toEqual(start.pieces);
    const { game, events } = play(start, lay(8, 1), 1);
    expect(game.pieces[8]).toEqual({ kind: "pipe", mask: maskAt("│", 0), owner: 1 });
    expect([game.queues[0], seenBy(game, 1).queues[0][0]]).toEqual([start.queues[0], maskAt("┐", 0)]);
    expect(events).toEqual([{ type: "laid", square: 8, replaced: false, awards: [], seat: 1 }]);
  });

  it("lays neither of two pieces on one square in one tick, and both keep theirs", () => {
    const start = sharing("against", ["─", "│"]);
    const { game, events } = play(start, lay(8), lay(8, 1), 1);
    expect([game.pieces, game.hands, events]).toEqual([start.pieces, start.hands, [{ type: "clashed", square: 8 }]]);
    expect(play(start, lay(8), 1, lay(8, 1), 1).game.pieces[8].owner).toBe(1);
  });

  it("counts two pieces dropped down one column as a clash", () => {
    const start = sharing("together", undefined, { drop: "yes" });
    expect(play(start, lay(2), lay(8, 1), 1).events).toEqual([{ type: "clashed", square: 14 }]);
  });

  it("lays a seat's pieces of one tick in the order given", () => {
    const { game } = play(sharing("together", ["─│", "┼"]), lay(9), lay(8), lay(10, 1), 1);
    expect([8, 9, 10].map((square) => game.pieces[square].mask)).toEqual([..."│─┼"].map((glyph) => maskAt(glyph, 0)));
  });

  it("holds up only the seat that replaced a pipe", () => {
    const { game } = play(sharing("against", undefined, { "replace-delay": 1 }), lay(8), 1, lay(8, 1), lay(9, 1), 1);
    expect(game.pieces[9].kind).toBe("empty");
    expect(applyShared(game, lay(9, 1)).events).toEqual([{ type: "refused", square: 9, why: "busy", seat: 1 }]);
    expect(play(game, lay(9), 1).game.pieces[9].owner).toBe(0);
  });

  it("returns the very same game for a command that makes no sense", () => {
    const game = sharing("together");
    for (const command of [lay(0), lay(8, 2), { ...lay(8), queue: 1 }, FAST]) {
      expect(applyShared(game, command).game).toBe(game);
    }
  });

  it("favours neither seat, whichever is heard first and whichever is which", () => {
    const tick = fc.tuple(
      fc.integer({ min: 1, max: 7 }),
      fc.integer({ min: 1, max: 7 }),
      fc.integer({ min: 1, max: 60 }),
    );
    fc.assert(
      fc.property(fc.array(tick, { minLength: 4 }), (ticks) => {
        const start = sharing("against", undefined, { scoring: "planning", "replace-cost": 20, "unused-cost": 10 });
        const ending = (script) => play(start, ...ticks.flatMap(script), TO_THE_END).game;
        const usual = ending(([one, other, wait]) => [lay(one), lay(other, 1), wait]);
        expect(ending(([one, other, wait]) => [lay(other, 1), lay(one), wait])).toEqual(usual);
        const swapped = ending(([one, other, wait]) => [lay(other), lay(one, 1), wait]);
        expect(swapped.tallies.toReversed()).toEqual(usual.tallies);
      }),
    );
  });
});

describe("together", () => {
  it("has one score, which either seat adds to, and clears a level", () => {
    const start = sharing("together", undefined, { scoring: "planning" });
    const { game, events } = play(start, lay(2), 1, lay(1, 1), lay(3), 1, TO_THE_END);
    expect([game.cleared, game.tallies]).toEqual([true, [game.tally, game.tally]]);
    expect([game.tally.pipes.points, game.tally.links.count]).toEqual([150, 1]);
    expect(events.slice(0, 3).map(({ type }) => type)).toEqual(["laid", "laid", "linked"]);
    expect(events.at(-1).type).toBe("leaked");
  });

  it("lets either seat release the water and speed it", () => {
    const { game } = play(sharing("together"), { ...RELEASE, seat: 1 }, FAST);
    expect([game.phase, game.fast, scores(game)]).toEqual(["flowing", true, [50, 50]]);
  });
});

describe("against each other", () => {
  const costs = { "replace-cost": 30, "unused-cost": 10 };

  it("pays a pipe to whoever laid it, and a drawn one to neither", () => {
    const start = sharing("against", undefined, {}, ">.f...");
    const { game, events } = play(start, lay(1), lay(3, 1), lay(4, 1), TO_THE_END);
    expect([scores(game), winnerOf(game), game.cleared, game.tally]).toEqual([[50, 100], 1, false, game.tallies[0]]);
    const fills = events.filter(({ type }) => type === "filled");
    expect(fills.map(({ seat, awards }) => [seat, awards.length])).toEqual([
      [0, 1],
      [undefined, 0],
      [1, 1],
      [1, 1],
    ]);
    expect(events.map(({ type }) => type)).toContain("released");
  });

  it("pays a cross filled both ways to its owner", () => {
    const start = sharing("against", ["─", "┼"], {}, "..┌┐ >─.┘ ....");
    expect(scores(play(start, lay(6, 1), TO_THE_END).game)).toEqual([0, 600]);
  });

  it("charges a replacement to the replacer, who then owns the pipe", () => {
    const earned = play(sharing("against", undefined, costs), lay(1), lay(2, 1), lay(3), 1, lay(4), ticksOf(5)).game;
    const { game } = play(earned, lay(4, 1), 1);
    expect([scores(earned), scores(game), game.pieces[4].owner]).toEqual([[50, 50], [50, 20], 1]);
  });

  it("charges dry pipe to its owner when the water stops", () => {
    const script = [lay(1), lay(2, 1), lay(8), lay(9), lay(10, 1), TO_THE_END];
    const { game, events } = play(sharing("against", undefined, costs), ...script);
    expect([scores(game), events.at(-1).type, events.at(-1).awards]).toEqual([[30, 40], "leaked", []]);
  });

  it("lets neither hurry the water, which cannot be left waiting, and may end level", () => {
    const start = sharing("against");
    expect([applyShared(start, RELEASE).game, winnerOf(start)]).toEqual([start, undefined]);
    expect(winnerOf(play(sharing("against", undefined, { fuse: "off" }), TO_THE_END).game)).toBe("neither");
  });
});

describe("against each other, a cost counts even with no points to pay it from", () => {
  const headers = { "replace-cost": 100, "unused-cost": 50, "unpaid-to-rival": 1 };
  const spoiling = (rules) => play(sharing("against", undefined, rules), lay(8, 1), 1, lay(8, 0), 1).game;

  it("so replacing at 0 pays the rival", () => expect(scores(spoiling(headers))).toEqual([0, 100]));

  it("and so does dry pipe", () => {
    expect(scores(play(sharing("against", undefined, headers), lay(8, 0), 1, TO_THE_END).game)).toEqual([0, 50]);
  });

  it("on the game's own boards, but not in a replay that was played without the rule", () => {
    expect([againstLevel("a").tuning.unpaidToRival, scores(spoiling({ "replace-cost": 100 }))]).toEqual([1, [0, 0]]);
  });
});

import { describe, expect, test } from "vitest";
import { maskAt } from "../formats/boards/glyph.ts";
import { FAST, FUSE, lay, PACE, play, RELEASE, started, TO_THE_END } from "./drawn.testing.ts";
import { handOf } from "./hand.ts";
import { isClassic } from "./level.ts";
import { scoreOf } from "./score.ts";
import { tidinessOf } from "./tidiness.ts";

const PLANNING = { scoring: "planning" };
/** Every piece dealt is a cross, which fits anywhere in a row. */
const CROSSES = { ...PLANNING, "straight-weight": 0, "elbow-weight": 0, drought: 9999 };

const only = (type, { events }) => events.filter((event) => event.type === type);
const row = (length) => `>${".".repeat(length)} #${".".repeat(length)}`;
const from = (queue, square) => ({ ...lay(square), queue });

describe("a link-up", () => {
  test.each([
    [1, 100],
    [2, 300],
    [3, 600],
    [5, 1500],
    [7, 1700],
  ])("of %d pays %d at once", (count, points) => {
    const ahead = Array.from({ length: count }, (_, index) => index + 2);
    const played = play(started(row(9), CROSSES), ...ahead.map(lay), lay(1));
    const awards = [{ line: "links", count: 1, points }];
    expect(only("linked", played)).toEqual([{ type: "linked", square: 1, ahead, awards }]);
    expect(scoreOf(played.game.tally)).toBe(points);
    expect(played.game.marks.flatMap(({ linked }, square) => (linked ? [square] : []))).toEqual(ahead);
  });

  test("is not earned by laying in order, or by pipe that came with the level", () => {
    expect(only("linked", play(started(">.─f...", CROSSES), lay(1), lay(4), lay(5)))).toEqual([]);
  });

  test("is not earned by breaking the line and mending it", () => {
    const linked = play(started(row(4), CROSSES), lay(2), lay(3), lay(1)).game;
    const broken = play({ ...linked, queues: [[maskAt("│", 0), 15, 15, 15, 15]] }, lay(1));
    expect(only("linked", play(broken.game, lay(2), lay(1)))).toEqual([]);
  });

  test("does not exist on a level that does not name it", () => {
    expect(only("linked", play(started(row(4), { ...CROSSES, scoring: "rush" }), lay(2), lay(1)))).toEqual([]);
  });
});

describe("tidy work", () => {
  const ended = (...squares) => play(started(row(4), CROSSES), ...squares.map(lay), TO_THE_END).game;

  test("multiplies the score by how far the pieces used outnumber those left dry or laid over", () => {
    const game = ended(1, 2, 3, 4, 4, 9);
    expect([tidinessOf(game), game.tally.tidy]).toEqual([
      { used: 4, wasted: 2 },
      { count: 16, points: 150 },
    ]);
    expect(ended(1, 2, 3).tally.tidy).toEqual({ count: 30, points: 300 });
  });

  test("never costs, and needs the level to be cleared", () => {
    expect([ended(1, 2, 3, 9, 9, 9, 9).tally.tidy, ended(1, 2).tally.tidy]).toEqual([undefined, undefined]);
  });
});

describe("an early release", () => {
  test("is paid as the level is cleared", () => {
    const released = play(started(">───.", PLANNING), RELEASE);
    expect([released.events[0].awards, released.game.tally]).toEqual([[], {}]);
    const cleared = play(released.game, TO_THE_END);
    const early = { count: 1, points: 50 };
    expect(only("cleared", cleared)[0].awards).toEqual([{ line: "early", ...early }]);
    expect([cleared.game.tally.early, cleared.game.promised]).toEqual([early, []]);
  });

  test("pays nothing on a level that is lost", () => {
    expect(play(started(">...", PLANNING), RELEASE, FAST, TO_THE_END).game.tally).toEqual({});
  });
});

describe("filling every square", () => {
  test("pays once for each, and leaves out blocked squares and the drain", () => {
    const played = play(started("#┌┐ >┼┘ #n#", PLANNING), TO_THE_END);
    const awards = [{ line: "flood", count: 5, points: 1500 }];
    expect(only("flooded", played)).toEqual([{ type: "flooded", square: 1, awards }]);
    expect(played.game.tally.flood.points).toBe(1500);
  });

  test.each([
    [">──.", PLANNING],
    [">───", {}],
  ])("pays nothing on %s with %o", (rows, headers) => {
    expect(only("flooded", play(started(rows, headers), TO_THE_END))).toEqual([]);
  });
});

describe("two queues", () => {
  test("hold three each, and a piece taken from one leaves the other alone", () => {
    const before = started(row(4), { queues: 2 });
    const { game } = play(before, from(1, 3));
    expect(before.queues.map(({ length }) => length)).toEqual([3, 3]);
    expect([game.pieces[3].mask, ...game.queues[1].slice(0, 2)]).toEqual(before.queues[1]);
    expect([game.queues[0], game.marks[3].queue]).toEqual([before.queues[0], 1]);
    expect({ ...before, ...handOf(game) }.queues).toBe(game.queues);
  });

  test.each([
    ["planning", 200],
    ["rush", 100],
  ])("under %s scoring pay for each alternated piece that fills", (scoring, points) => {
    const script = [from(1, 1), from(0, 2), from(0, 3), from(1, 4), from(0, 9)];
    const { game } = play(started(row(4), { ...CROSSES, scoring, queues: 2 }), ...script, TO_THE_END);
    expect(game.tally.alternated).toEqual({ count: 2, points });
  });

  test("pay for an alternated cross once", () => {
    const level = started("#┌┐. >.┘. ....", { ...CROSSES, queues: 2 });
    expect(play(level, from(0, 3), from(1, 5), TO_THE_END).game.tally.alternated.count).toBe(1);
  });

  test("a level with one has no second to lay from, and a level may set their length", () => {
    const game = started(row(4), { "queue-length": 2 });
    expect([play(game, from(1, 1)).game === game, game.queues[0].length]).toEqual([true, 2]);
  });
});

describe("a bonus round", () => {
  const round = (rows) => started(rows, { ...CROSSES, drop: "yes" });
  const landings = (played) => only("laid", played).map(({ square }) => square);

  test("stacks a column from the floor, whichever of its squares is named, until it is full", () => {
    const played = play(round(".. .. >."), lay(1), lay(5), lay(3), lay(1));
    expect(landings(played)).toEqual([5, 3, 1]);
    expect(only("refused", played)).toEqual([{ type: "refused", square: 1, why: "stacked" }]);
  });

  test("rests a piece on the first thing below the roof", () => {
    expect(landings(play(round("#.## ...# .#.# ..>#"), lay(0), lay(1), lay(2), lay(3)))).toEqual([12, 5, 10]);
  });

  test("is cleared when the water stops, and not before, however far it got", () => {
    expect(play(round(">..."), TO_THE_END).game.cleared).toBe(true);
    expect(play(round(">─────"), FUSE + 5 * PACE).game.cleared).toBe(false);
  });
});

test("a level is classic until it names a new rule", () => {
  const classic = [{}, { queues: 1 }, { drop: "no" }, { queues: 2 }, { drop: "yes" }, { "link-points": 1 }].map(
    (headers) => isClassic(started(">.", headers).level),
  );
  expect(classic).toEqual([true, true, true, false, false, false]);
});

test("a cost that finds nothing to take is not announced", () => {
  expect(play(started(">.─", { scoring: "arcade" }), lay(2)).events[0].awards).toEqual([]);
});

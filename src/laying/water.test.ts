import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CROSS, HORIZONTAL } from "../pipes/side.ts";
import { FAST, FUSE, PACE, play, RELEASE, started, TO_THE_END } from "./drawn.testing.ts";
import { traceLevel } from "./flow.ts";
import { distanceOf, fuseLeft } from "./state.ts";
import { advanceLaying, outlookOf, ticksToNext } from "./water.ts";

/** The ticks that each passage takes to fill, the source first. */
function spans(rows, headers = {}, ...commands) {
  const ticks = [];
  for (let { game } = play(started(rows, headers), RELEASE, ...commands); game.phase !== "over"; ) {
    ticks.push(ticksToNext(game));
    const before = game.filled.length;
    expect(play(game, ticksToNext(game) - 1).game.filled).toHaveLength(before);
    game = play(game, ticksToNext(game)).game;
    expect(game.filled).toHaveLength(before + 1);
  }
  return ticks;
}

function story(rows, headers = {}) {
  const { game, events } = play(started(rows, headers), TO_THE_END);
  expect(game.cleared).toBe(events.some(({ type }) => type === "cleared"));
  return events.map(({ type }) => type).join(" ");
}

describe("the fuse", () => {
  test("burns down tick by tick, and then lets the water go", () => {
    const { game, events } = play(started(".>─"), FUSE - 1);
    expect([game.phase, fuseLeft(game), game.head.progress, events]).toEqual(["waiting", 1, 0, []]);
    const lit = play(game, 1);
    expect(lit.events).toEqual([{ type: "released", square: 1, awards: [] }]);
    expect([lit.game.phase, fuseLeft(lit.game)]).toEqual(["flowing", 0]);
    expect(fuseLeft(play(lit.game, 5).game)).toBe(0);
  });

  test("of no length has the water running from the start", () => {
    expect(started(">─", { fuse: 0 }).phase).toBe("flowing");
  });

  test("may be missing, and then the water waits to be released", () => {
    const { game } = play(started(">─", { fuse: "off" }), TO_THE_END);
    expect([game.phase, game.tick, fuseLeft(game)]).toEqual(["waiting", TO_THE_END, undefined]);
    expect(play(game, RELEASE).game.phase).toBe("flowing");
  });
});

describe("the pace", () => {
  test("is one pipe's time for the source and for each pipe", () => {
    expect(spans(">─┼fbe")).toEqual(Array(6).fill(PACE));
  });

  test("counts a pipe only once it is full", () => {
    const at = (ticks) => distanceOf(play(started(">──"), FUSE + ticks).game);
    expect([0, PACE, 2 * PACE - 1, 2 * PACE].map(at)).toEqual([0, 0, 0, 1]);
  });

  test("is some times as quick when fast, in whole ticks, and never overfills a pipe", () => {
    expect(spans(">──", { "fast-speed": 7 }, FAST)).toEqual([18, 18, 18]);
    const game = started(">", { "fast-speed": 7 });
    expect(play(game, RELEASE, 10, FAST, 2).game.head.progress).toBe(24);
    expect(play(game, RELEASE, FAST, TO_THE_END).game.head.progress).toBe(PACE);
  });

  test("is slow in a reservoir", () => {
    expect(spans(">r─", { "reservoir-time": 4 })).toEqual([120, 480, 120]);
  });

  test("is quick for a few pipes after a pump, a reservoir among them, and a second pump starts the count again", () => {
    const pump = { "pump-reach": 2, "pump-speed": 3, "reservoir-time": 4 };
    expect(spans(">p────", pump)).toEqual([120, 120, 40, 40, 120, 120]);
    expect(spans(">ppr──", pump)).toEqual([120, 120, 40, 160, 40, 120]);
    expect(spans(">p─", { pace: 0.01, ...pump })).toEqual([1, 1, 1]);
  });
});

describe("a level", () => {
  test("is lost by a leak short of the target", () => {
    expect(story(">──.")).toBe("released filled filled leaked");
  });

  test("is cleared once, as the target fills, and plays on until the leak", () => {
    expect(story(">────.")).toBe("released filled filled filled cleared filled leaked");
  });

  test("with a drain is cleared only by reaching it after the target", () => {
    expect(story(">───d")).toBe("released filled filled filled cleared drained");
    expect(story(">────d")).toBe("released filled filled filled filled cleared drained");
    expect(story(">──d")).toBe("released filled filled drained");
    expect(story(">───.d")).toBe("released filled filled filled leaked");
  });

  test("ends where its trace does, says why, and stops the clock", () => {
    const { game, events } = play(started(">─┐ .#┘"), TO_THE_END);
    const { path, stop } = traceLevel(game.level);
    expect(stop).toMatchObject({ end: "blocked", square: 4 });
    expect(game).toMatchObject({ phase: "over", stop, tick: FUSE + 4 * PACE });
    expect(events.at(-1)).toEqual({ type: "leaked", stop, awards: [] });
    expect(game.filled.slice(1)).toEqual(path.map(({ square, entry, exit }) => ({ square, entry, exit })));
    expect(advanceLaying(game, 1).game).toBe(game);
  });
});

test("a cross is wet on one axis, then on both, and counts each time", () => {
  const rows = ".┌┐ >┼┘ ...";
  expect(play(started(rows), FUSE + 4 * PACE).game.wet[4]).toBe(HORIZONTAL);
  expect(play(started(rows), FUSE + 5 * PACE).game.wet[4]).toBe(CROSS);
  expect(story(rows, { target: 5 })).toBe("released filled filled filled filled filled crossed cleared leaked");
});

test("how time is cut up never matters", () => {
  const start = started("...┌┐ >pr┼┘ ...└.", { pace: 0.1, fuse: 0.2 });
  const script = fc.array(fc.oneof(fc.nat(60), fc.constantFrom(FAST, RELEASE)), { minLength: 5 });
  fc.assert(
    fc.property(script, (lines) => {
      const byTicks = lines.flatMap((line) => (typeof line === "number" ? Array(line).fill(1) : [line]));
      expect(play(start, ...byTicks)).toEqual(play(start, ...lines));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["left alone", []],
  ["at the fast pace", [RELEASE, 3, FAST]],
])("at every tick of a game %s, the outlook is what then happens", (_, script) => {
  let { game } = play(started("....┌┐ >p─r┼┘ ....└#", { pace: 0.1, fuse: 0.1 }), ...script);
  const { game: end } = play(game, TO_THE_END);
  for (let left = end.tick - game.tick; left >= 0; left--) {
    const { path, ...outlook } = outlookOf(game);
    expect(outlook).toMatchObject({ stop: end.stop, length: distanceOf(end), ticksLeft: left });
    expect(path.map(({ square }) => square)).toEqual(
      end.filled.slice(game.filled.length + 1).map(({ square }) => square),
    );
    game = play(game, 1).game;
  }
});

test("water that waits without a fuse is in no hurry", () => {
  expect(outlookOf(started(">──", { fuse: "off" }))).toMatchObject({ length: 2, ticksLeft: Number.POSITIVE_INFINITY });
});

test("the outlook knows the pipe that is already wet", () => {
  const { game } = play(started(">─┐ .└┘"), FUSE + 3 * PACE);
  expect(outlookOf(game).stop).toMatchObject({ end: "full", square: 1 });
});

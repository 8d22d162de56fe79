import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { turnsBetween } from "./compare.ts";
import { drawnNet, drawnTap, picture } from "./drawn.testing.ts";
import { advanceTurning, applyTurning, startTurning } from "./game.ts";

/** Plays commands written like "turn 0, undo", and gives the events of the last. */
function play(start, script) {
  let outcome = { game: start, events: [] };
  for (const [type, square] of script.split(", ").map((line) => line.split(" "))) {
    outcome = applyTurning(outcome.game, square ? { type, square: Number(square) } : { type });
  }
  return outcome;
}

/** A Net that cannot be solved, so that play never ends. */
const net = () => startTurning(drawnNet("└─┼ ╵┬."));
const after = (script) => play(net(), script).game;
const seen = ({ board, locked, moves }) => [picture(board), locked.join(""), moves];

function expectNothing(game, script) {
  expect(play(game, script).game).toBe(game);
  expect(play(game, script).events).toEqual([]);
}

describe("turning", () => {
  test("goes a quarter either way", () => {
    expect(seen(after("turn 0, back 3"))).toEqual(["┌─┼ ╴┬.", "000000", 2]);
    expect(play(net(), "back 3").events).toEqual([{ type: "turned", square: 3, steps: -1 }]);
  });

  test.each([
    ["turn 0, turn 0", 2],
    ["turn 0, turn 0, turn 0", 1],
    ["back 0, back 0, back 0, back 0", 0],
    ["turn 0, back 0", 0],
    ["turn 1, turn 1", 0],
    ["turn 2", 0],
    ["turn 0, turn 3, back 0", 3],
  ])("one tile again and again counts as its net turn: %s is %i", (script, moves) => {
    expect(after(script).moves).toBe(moves);
  });

  test("each tile in one run costs what par would count", () => {
    const run = fc.array(fc.constantFrom("turn", "back"), { minLength: 1 });
    fc.assert(
      fc.property(fc.array(run, { minLength: 1, maxLength: 5 }), (runs) => {
        const game = after(runs.flatMap((types, square) => types.map((type) => `${type} ${square}`)).join(", "));
        expect(game.moves).toBe(turnsBetween(game.start, game.board.tiles));
      }),
      { numRuns: 30 },
    );
  });

  test.each(["turn 5", "lock 5", "source 5", "turn 6", "back -1", "turn 0.5"])(
    "no tile, %s, does nothing",
    (script) => {
      expectNothing(net(), script);
    },
  );
});

describe("a lock", () => {
  test("holds a tile until it is unlocked, and costs no move", () => {
    const locked = after("lock 0");
    expect(play(net(), "lock 0").events).toEqual([{ type: "locked", squares: [0] }]);
    expect(play(locked, "turn 0")).toEqual({ game: locked, events: [{ type: "stuck", square: 0 }] });
    expect(seen(play(locked, "lock 0, turn 0").game)).toEqual(["┌─┼ ╵┬.", "000000", 1]);
  });

  test("dragged over many tiles is one move to undo", () => {
    expect(after("lock 4, lock 0, drag 1, drag 2").locked.join("")).toBe("111010");
    expect(after("lock 4, lock 0, drag 1, drag 2, undo").locked.join("")).toBe("000010");
  });

  test("dragged with no lock before it starts a move of its own", () => {
    expect(seen(after("drag 1, undo"))).toEqual(seen(net()));
    expect(seen(after("turn 0, drag 1, undo"))).toEqual(seen(after("turn 0")));
  });
});

test("a Net's water can be moved, for no move", () => {
  const events = [{ type: "sourced", square: 1 }];
  expect(play(net(), "source 1")).toEqual({ game: { ...net(), source: 1 }, events });
});

test.each(["lock 0", "drag 0", "source 1"])("Tap has no %s", (script) => {
  expectNothing(startTurning(drawnTap("─└")), script);
});

describe("history", () => {
  test("is empty at the start, and after turns that come to nothing", () => {
    for (const game of [net(), after("turn 0, back 0")]) for (const way of ["undo", "redo"]) expectNothing(game, way);
  });

  test("takes back a run of turns at once, and only that run", () => {
    expect(seen(after("turn 3, turn 0, turn 0, undo"))).toEqual(seen(after("turn 3")));
    expect(seen(after("turn 3, turn 0, turn 0, undo, undo"))).toEqual(seen(net()));
    expect(play(net(), "turn 0, turn 0, turn 0, undo").events).toEqual([{ type: "turned", square: 0, steps: 1 }]);
  });

  test.each(["turn 3", "lock 3"])("has nothing to redo after a new %s", (move) => {
    expectNothing(after(`turn 0, undo, ${move}`), "redo");
  });

  test("leads back to the start, and forward again through the same positions", () => {
    const command = fc.tuple(fc.constantFrom("turn", "back", "lock", "drag"), fc.nat(4)).map((line) => line.join(" "));
    fc.assert(
      fc.property(fc.array(command, { minLength: 6 }), (script) => {
        let game = after(script.join(", "));
        const positions = [];
        for (; game.done && positions.length < script.length; game = play(game, "undo").game) positions.unshift(game);
        expect(seen(game)).toEqual(seen(net()));
        for (const position of positions) {
          game = play(game, "redo").game;
          expect(game).toEqual(position);
        }
      }),
      { numRuns: 30 },
    );
  });

  test("is wiped by a restart, though the clock runs on", () => {
    const { game } = advanceTurning(after("turn 0, lock 1, turn 3, undo, source 0"), 50);
    expect(play(game, "restart")).toEqual({ game: { ...net(), tick: 50 }, events: [{ type: "restarted" }] });
  });
});

test("the clock runs until the turn that solves the board, and then nothing changes it", () => {
  const start = startTurning(drawnTap("─ ─"));
  expect(advanceTurning(start, 7)).toEqual({ game: { ...start, tick: 7 }, events: [] });
  const { game, events } = play(advanceTurning(start, 7).game, "turn 0, back 1");
  expect(events).toEqual([{ type: "turned", square: 1, steps: -1 }, { type: "solved" }]);
  expect(game).toMatchObject({ solved: true, tick: 7, moves: 2 });
  expect(advanceTurning(game, 7).game).toBe(game);
  for (const script of ["turn 0", "undo", "restart"]) expectNothing(game, script);
});

test("play leaves the game that it was given untouched", () => {
  const start = net();
  play(start, "turn 0, lock 1");
  expect(start).toEqual(net());
});

test("a board that comes solved is solved", () => {
  expect(startTurning(drawnNet("╶╴")).solved).toBe(true);
});

describe("checkpoints", () => {
  test("a return brings back the tiles, locks and moves, even in the middle of one tile's turns", () => {
    const kept = after("lock 3, turn 0, checkpoint");
    expect(seen(play(kept, "turn 0, lock 3, turn 4, return").game)).toEqual(seen(kept));
    expect(seen(play(kept, "undo, undo, turn 4, return").game)).toEqual(seen(kept));
  });

  test("what was tried can be redone, and what came before can be undone", () => {
    const tried = "turn 3, checkpoint, turn 0, undo, undo, redo, redo, turn 4";
    expect(seen(after(`${tried}, return, redo, redo`))).toEqual(seen(after(tried)));
    expect(seen(after(`${tried}, return, undo`))).toEqual(seen(net()));
    expectNothing(after("turn 3, checkpoint, undo, turn 4, return"), "redo");
  });

  test("they nest: from one, a return goes to the one before", () => {
    const nested = "checkpoint, turn 0, checkpoint, turn 3, return";
    expect(seen(after(nested))).toEqual(seen(after("turn 0")));
    expect(seen(after(`${nested}, return`))).toEqual(seen(net()));
    expectNothing(after(`${nested}, return`), "return");
    expectNothing(after(nested), "checkpoint");
    expectNothing(after("turn 0"), "return");
  });
});

import { describe, expect, test } from "vitest";
import { waysLeft, wayToJoin } from "./assist.ts";
import { drawnNet, drawnTap, picture } from "./drawn.testing.ts";
import { applyTurning, startTurning } from "./game.ts";
import { markAt, openSides, wrongMarks } from "./marks.ts";

const [N, E, S, W] = [1, 2, 4, 8];
const play = (game, ...commands) => commands.reduce((now, command) => applyTurning(now, command).game, game);
const mark = (square, side, kind, more) => ({ type: "mark", square, side, mark: kind, more });
const spin = (square, steps, more) => ({ type: "spin", square, steps, more });
const lock = (square) => ({ type: "lock", square });
const [UNDO, REDO] = [{ type: "undo" }, { type: "redo" }];
const net = () => startTurning(drawnNet("└─╷ ╵└┤ ╶┬."));
const marksOf = ({ marks }) => [marks.joined.join(""), marks.apart.join("")];

describe("a mark", () => {
  test("is listed by the tiles on both sides of its edge, and replaces the one before", () => {
    const joined = play(net(), mark(0, E, "joined"), mark(1, S, "joined"));
    expect(marksOf(joined)).toEqual(["2120010000", "000000000"]);
    const apart = applyTurning(joined, mark(1, W, "apart"));
    expect(marksOf(apart.game)).toEqual(["040010000", "280000000"]);
    expect(apart.events).toEqual([{ type: "marked", square: 1, side: W, mark: "apart" }]);
    expect([E, S].map((side) => markAt(apart.game.marks, { square: 0, side }))).toEqual(["apart", "none"]);
  });

  test("is undone and redone like a move, costs none, and goes with a restart", () => {
    const game = play(net(), mark(0, E, "joined"), mark(1, W, "apart"));
    expect(marksOf(play(game, UNDO))).toEqual(["280000000", "000000000"]);
    expect(play(game, UNDO, UNDO).marks).toEqual(net().marks);
    expect(play(game, UNDO, UNDO, REDO, REDO).marks).toEqual(game.marks);
    expect(play(game, UNDO, mark(3, E, "apart")).undone).toBeUndefined();
    expect(play(game, { type: "restart" }).marks).toEqual(net().marks);
    expect(game.moves).toBe(0);
  });

  test.each([
    ["on the border", net(), mark(0, N, "apart")],
    ["beside a hole", net(), mark(7, E, "apart")],
    ["on a side that the tile lacks", net(), mark(4, 16, "apart")],
    ["that is there already", net(), mark(4, N, "none")],
    ["in Tap", startTurning(drawnTap("└─ ╵└")), mark(0, E, "joined")],
  ])("%s does nothing", (_, game, command) => {
    expect(applyTurning(game, command)).toEqual({ game, events: [] });
    expect(play(game, command)).toBe(game);
  });

  test("cannot go on a wall", () => {
    const { grid, ...board } = net().board;
    expect(openSides({ ...board, grid: { ...grid, walls: Uint8Array.of(E, W, 0, 0, 0, 0, 0, 0, 0) } }, 0)).toBe(S);
  });

  test("is wrong, and listed once, if the solution disagrees", () => {
    const solution = drawnNet("┌─╴ ├─┐ ╵╶┘").tiles;
    const marks = [mark(1, W, "apart"), mark(1, S, "joined"), mark(1, E, "joined"), mark(2, S, "apart")];
    const game = play(net(), ...marks);
    expect(wrongMarks(game.marks, game.board, solution)).toEqual([
      { square: 0, side: E },
      { square: 4, side: N },
    ]);
  });
});

describe("a spin", () => {
  test("costs its shortest way round, which is the way that it is shown", () => {
    expect(play(net(), spin(0, 2)).moves).toBe(2);
    expect(applyTurning(net(), spin(0, 3)).events).toEqual([{ type: "turned", square: 0, steps: -1 }]);
    expect(picture(play(startTurning(drawnTap("└─ ╵└")), spin(0, 2)).board)).toBe("┐─ ╵└");
  });

  test("with more is part of the move before, which one undo takes back whole", () => {
    const before = play(net(), spin(7, 1));
    const game = play(before, mark(0, E, "joined"), spin(0, 1, true), spin(4, 1, true), spin(4, 2, true));
    expect([picture(game.board), game.moves]).toEqual(["┌─╷ ╵┘┤ ╶┤.", 3]);
    const { game: undone, events } = applyTurning(game, UNDO);
    expect({ ...undone, undone: undefined }).toEqual(before);
    expect(events.map(({ type, square }) => `${type} ${square}`)).toEqual(["turned 4", "turned 0", "marked 0"]);
    expect(play(undone, REDO)).toEqual(game);
  });

  test("of the same tile after a stroke is a move of its own, and one that comes to nothing leaves the stroke", () => {
    const stroke = play(net(), spin(0, 1), spin(4, 1, true));
    expect(play(stroke, spin(4, 1), UNDO).board).toEqual(stroke.board);
    expect(play(stroke, spin(4, 3, true)).done.last).toEqual([{ type: "turn", square: 0, steps: 1 }]);
    expect(play(net(), spin(0, 1, true)).done.last).toHaveLength(1);
  });
});

describe("the ways left to a tile", () => {
  test("are cut down by the border and holes, by marks, and by locked neighbours", () => {
    expect(waysLeft(net(), 0)).toEqual([E | S]);
    expect(waysLeft(net(), 7)).toEqual([]);
    expect(waysLeft(net(), 4)).toEqual([N | E, E | S, W | N, S | W]);
    expect(waysLeft(play(net(), mark(4, S, "joined")), 4)).toEqual([E | S, S | W]);
    expect(waysLeft(play(net(), mark(4, S, "joined"), mark(4, E, "apart")), 4)).toEqual([S | W]);
    expect(waysLeft(play(net(), lock(5)), 4)).toEqual([N | E, E | S]);
    expect(waysLeft(play(net(), lock(5), lock(1)), 4)).toEqual([E | S]);
    expect(waysLeft(play(net(), lock(4)), 4)).toEqual([N | E]);
  });

  test("are preferred for joining, and then those that meet more pipes", () => {
    expect(wayToJoin(net(), 0, E)).toBe(E | S);
    expect(wayToJoin(net(), 4, N)).toBe(N | E);
    expect(wayToJoin(play(net(), spin(4, 3)), 4, S)).toBe(E | S);
    expect(wayToJoin(play(net(), mark(4, S, "apart")), 4, S)).toBe(E | S);
    expect(wayToJoin(net(), 1, E | S)).toBeUndefined();
    expect(wayToJoin(play(net(), lock(4)), 4, S)).toBeUndefined();
  });
});

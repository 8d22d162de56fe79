import fc from "fast-check";
import { expect, test } from "vitest";
import { writeBoard } from "../../formats/boards/boards.ts";
import { EAST, HORIZONTAL, NORTH, SOUTH, VERTICAL, WEST } from "../../pipes/side.ts";
import { countInTray, pipesLeftDry, withAllFixed, withAllLifted, withAnswer } from "./board.ts";
import { advanceRoute, applyRoute, commandFor, startRoute } from "./game.ts";
import { drawnRoute } from "./plain.testing.ts";

const BOARD = drawnRoute("─ ┐ └", ">... .#.W");
const place = (square, mask, more) => ({ type: "place", square, mask, more });
const play = (game, ...commands) => commands.reduce((now, command) => applyRoute(now, command).game, game);
const ANSWER = [place(1, HORIZONTAL), place(2, SOUTH | WEST), place(6, NORTH | EAST)];

test("laying the whole tray along the line solves it, and stops the clock", () => {
  const { game, events } = applyRoute(play(startRoute(BOARD), ...ANSWER.slice(0, 2)), ANSWER[2]);
  expect([game.solved, game.moves, events.at(-1)]).toEqual([true, 3, { type: "solved" }]);
  expect(advanceRoute(game, 9).game).toBe(game);
  expect(applyRoute(game, { type: "undo" }).game).toBe(game);
  expect(writeBoard(withAllFixed(game.board))).toBe("mode: route\ntray:\nd: drain west\n>─┐.\n.#└d\n");
});

test("reaching the drain is not enough while a piece is in the tray or a pipe is dry", () => {
  const start = startRoute(drawnRoute("──", ">.W ..."));
  expect(play(start, place(1, HORIZONTAL)).solved).toBe(false);
  expect(play(start, place(1, HORIZONTAL), place(4, HORIZONTAL)).solved).toBe(false);
});

test.each([
  [place(0, HORIZONTAL), ["stuck"]],
  [place(5, HORIZONTAL), ["stuck"]],
  [place(1, VERTICAL), ["lacking"]],
  [place(8, HORIZONTAL), []],
  [{ type: "lift", square: 7 }, ["stuck"]],
  [{ type: "lift", square: 1 }, []],
  [{ type: "undo" }, []],
])("%j changes nothing", (command, types) => {
  const start = startRoute(BOARD);
  const { game, events } = applyRoute(start, command);
  expect(game).toBe(start);
  expect(events.map(({ type }) => type)).toEqual(types);
});

test("a piece that is laid over or lifted goes back to the tray, and undo and redo retrace every step", () => {
  const games = [startRoute(BOARD)];
  for (const command of [place(3, NORTH | EAST), place(3, HORIZONTAL), { type: "lift", square: 3 }]) {
    games.push(play(games.at(-1), command));
  }
  expect(games.map(({ board }) => board.tray.length)).toEqual([3, 2, 2, 3]);
  for (const [at, before] of games.slice(0, -1).entries()) {
    const back = play(games[at + 1], { type: "undo" });
    expect([back.board, back.moves]).toEqual([before.board, before.moves]);
    expect(play(back, { type: "redo" }).board).toEqual(games[at + 1].board);
  }
});

test("a stroke is one move, which costs only the pieces that it leaves", () => {
  const wavering = [place(1, SOUTH | WEST), place(1, HORIZONTAL, true), place(2, SOUTH | WEST, true)];
  const game = play(startRoute(BOARD), ...wavering);
  expect(game.moves).toBe(2);
  expect(play(game, { type: "undo" }).board).toEqual(BOARD);
});

test("a restart clears the board, and the clock runs on", () => {
  const game = play(advanceRoute(play(startRoute(BOARD), ANSWER[0]), 50).game, { type: "restart" });
  expect([game.board, game.moves, game.tick]).toEqual([BOARD, 0, 50]);
});

const OPEN = drawnRoute("──│┐", ">o.. ...N", { o: "pipe └" });
const placing = fc.record({
  square: fc.integer({ min: 1, max: 4 }),
  mask: fc.constantFrom(0, HORIZONTAL, VERTICAL, SOUTH | WEST),
});
const strokes = fc.array(fc.array(placing, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 5 });
const masksOf = ({ board }) => board.pieces.map(({ mask }) => mask);

/** As a seat does it: a command is more of the last move once the stroke has made one. */
function stroked(start, placings) {
  const next = (game, each) => play(game, { ...commandFor(each), more: game.done !== start.done });
  return placings.reduce(next, start);
}

test("a stroke costs the pieces that it leaves, and is undone and redone whole, unless it came to nothing", () => {
  fc.assert(
    fc.property(strokes, (all) => {
      let before = startRoute(OPEN);
      for (const placings of all) {
        const after = stroked(before, placings);
        const changed = masksOf(after).filter((mask, square) => mask !== masksOf(before)[square]);
        expect(after.moves - before.moves).toBe(changed.filter(Boolean).length);
        expect(withAllLifted(after.board)).toEqual(withAllLifted(OPEN));
        if (changed.length === 0) expect(after.done).toBe(before.done);
        else {
          const back = play(after, { type: "undo" });
          expect({ ...back, undone: undefined }).toEqual({ ...before, undone: undefined });
          expect(play(back, { type: "redo" })).toEqual(after);
        }
        before = after;
      }
    }),
  );
});

test("each change is told with its square and shape", () => {
  const told = [];
  let game = startRoute(BOARD);
  const commands = [place(3, HORIZONTAL, true), { type: "lift", square: 3 }, { type: "undo" }, { type: "restart" }];
  for (const command of [
    ...commands,
    place(1, VERTICAL),
    place(0, VERTICAL),
    { type: "redo" },
    place(1, 0),
    { type: "fire" },
  ]) {
    const outcome = applyRoute(game, command);
    told.push(...outcome.events);
    game = outcome.game;
  }
  expect(told).toEqual([
    ...["placed", "lifted", "placed"].map((type) => ({ type, square: 3, mask: HORIZONTAL })),
    { type: "restarted" },
    { type: "lacking", square: 1, mask: VERTICAL },
    { type: "stuck", square: 0 },
  ]);
  expect([game, advanceRoute(game, 1).events]).toEqual([startRoute(BOARD), []]);
});

test("laying the shape that is there, or none, changes nothing, and a new move leaves nothing to redo", () => {
  const game = play(startRoute(BOARD), ANSWER[0]);
  for (const idle of [ANSWER[0], place(1, 0)]) expect(applyRoute(game, idle)).toEqual({ game, events: [] });
  const other = play(game, { type: "undo" }, ANSWER[1]);
  expect(play(other, { type: "redo" })).toBe(other);
});

test("a solution's pieces are laid as a player would have laid them, over any that were there", () => {
  const solved = play(startRoute(BOARD), ...ANSWER).board;
  const astray = play(startRoute(BOARD), place(1, NORTH | EAST), place(3, HORIZONTAL)).board;
  expect(withAnswer(astray, withAllFixed(solved))).toEqual(solved);
});

test("a tray is counted by shape, and the pipes left dry are those that the water misses either way", () => {
  expect([HORIZONTAL, VERTICAL, NORTH | EAST].map((shape) => countInTray(OPEN.tray, shape))).toEqual([2, 1, 0]);
  expect(pipesLeftDry(drawnRoute("", ">─┼W .│#."))).toEqual([2, 5]);
  expect([">─W", ">─.", ">─W .│."].map((rows) => startRoute(drawnRoute("", rows)).solved)).toEqual([
    true,
    false,
    false,
  ]);
  expect(startRoute(drawnRoute("─", ">─W")).solved).toBe(false);
});

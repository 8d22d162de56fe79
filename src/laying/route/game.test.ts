import { expect, test } from "vitest";
import { writeBoard } from "../../formats/boards/boards.ts";
import { EAST, HORIZONTAL, NORTH, SOUTH, VERTICAL, WEST } from "../../pipes/side.ts";
import { withAllFixed } from "./board.ts";
import { advanceRoute, applyRoute, startRoute } from "./game.ts";
import { drawnRoute } from "./plain.testing.ts";
import { commandsToDraw, drawnOn, piecesAlong } from "./stroke.ts";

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

/** Draws a line from a square, by a letter for each step, and gives the rows and the squares left wanting. */
function draw(board, start, steps) {
  let line = { board, start, steps: [] };
  let game = startRoute(board);
  for (const step of steps) {
    line = drawnOn(line, { n: NORTH, e: EAST, s: SOUTH, w: WEST }[step]);
    game = play(game, ...commandsToDraw(line, game.board));
  }
  const rows = writeBoard(withAllFixed(game.board)).trim().split("\n");
  return [rows.slice(-board.grid.height).join(" "), ...piecesAlong(line).lacking.map(({ square }) => square)];
}

test.each([
  ["takes its pieces from the tray", BOARD, 0, "eese", [">─┐. .#└d"]],
  ["joins its ends to the pipes that point at them", BOARD, 1, "es", [">─┐. .#└d"]],
  ["may be drawn from the drain", BOARD, 7, "wnw", [">─┐. .#└d"]],
  ["is rubbed out by going back", BOARD, 0, "eeeww", [">... .#.d"]],
  ["stops at a block and at the edge", BOARD, 0, "esne", [">─.. .#.d"]],
  ["leaves a gap where the tray has run out", drawnRoute("─┐", ">... #..N"), 0, "eees", [">─.┐ #..d", 2]],
  ["crosses itself", drawnRoute("─┼┘┌┐│", "#.. >.. #.. #N#"), 3, "eenwsss", ["#┌┐ >┼┘ #│. #d#"]],
  ["crosses where a pipe points in from the side", drawnRoute("─┼", "#│# >.W"), 3, "ee", ["#│# >┼d"]],
  ["goes through a tunnel", drawnRoute("───", "..<E.", { "tunnel-rows": 0 }), 2, "www", ["──<d─"]],
])("a drawn line %s", (_, board, start, steps, expected) => {
  expect(draw(board, start, steps)).toEqual(expected);
});

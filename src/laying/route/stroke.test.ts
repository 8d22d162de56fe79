import { expect, test } from "vitest";
import { writeBoard } from "../../formats/boards/boards.ts";
import { stepsApart } from "../../pipes/grid.ts";
import { CROSS, EAST, NORTH, SOUTH, WEST } from "../../pipes/side.ts";
import { withAllFixed } from "./board.ts";
import { applyRoute, startRoute } from "./game.ts";
import { drawnRoute } from "./plain.testing.ts";
import { commandsToDraw, drawnOn, drawnTo, joinerAt, piecesAlong, squaresOn } from "./stroke.ts";

const BOARD = drawnRoute("─ ┐ └", ">... .#.W");
const play = (game, ...commands) => commands.reduce((now, command) => applyRoute(now, command).game, game);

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
  ["keeps a piece that it only passes along", drawnRoute("│", ">.o..", { o: "pipe ─" }), 0, "eee", [">.─..", 1]],
  [
    "takes up a piece that it turns from, to use elsewhere",
    drawnRoute("│", ">o.. ....", { o: "pipe ┐" }),
    0,
    "ees",
    [">.┐. ....", 1],
  ],
  ["crosses a straight that was there", drawnRoute("┼", ">o.", { o: "pipe │" }), 0, "ee", [">┼."]],
  ["replaces that straight if there is no cross", drawnRoute("─", ">o.", { o: "pipe │" }), 0, "ee", [">─."]],
  ["keeps a cross that was the tray's last", drawnRoute("─", ">o.", { o: "pipe ┼" }), 0, "ee", [">┼."]],
  ["never makes a cross of an elbow", drawnRoute("┼┐", ">o. ...", { o: "pipe └" }), 0, "es", [">┐. ..."]],
  ["leaves an end that already meets it", drawnRoute("──", ">.oW", { o: "pipe ┘" }), 0, "ee", [">─┘d"]],
  ["ends in a cross where two pipes point in", drawnRoute("┼", "#│# >.W"), 3, "e", ["#│# >┼d"]],
  ["leaves that end open if there is no cross", drawnRoute("─", "#│# >.W"), 3, "e", ["#│# >.d"]],
  ["passes over the board's own pipe", drawnRoute("──", ">.│.W"), 0, "eeee", [">─│─d"]],
  ["goes through a tunnel", drawnRoute("───", "..<E.", { "tunnel-rows": 0 }), 2, "www", ["──<d─"]],
])("a drawn line %s", (_, board, start, steps, expected) => {
  expect(draw(board, start, steps)).toEqual(expected);
});

test("a line catches up with a square that is up to two steps away, going straight on first", () => {
  const board = drawnRoute("─", ">...... ....... ....... ....... ......W");
  const line = { board, start: 16, steps: [EAST] };
  for (const square of board.pieces.keys()) {
    const near = stepsApart(board.grid, 17, square) <= 2;
    expect(squaresOn(drawnTo(line, square)).at(-1)).toBe(near ? square : 17);
  }
  expect([17, 25, 16].map((square) => drawnTo(line, square).steps)).toEqual([[EAST], [EAST, EAST, SOUTH], []]);
});

test("drawing asks only for what differs, and lifts before it lays", () => {
  const board = drawnRoute("─", ">o.. ....", { o: "pipe ┐" });
  const line = { board, start: 0, steps: [EAST, EAST, SOUTH] };
  const commands = commandsToDraw(line, board);
  expect(commands.map(({ type, square }) => `${type} ${square}`)).toEqual(["lift 1", "place 1", "place 2"]);
  expect(commandsToDraw(line, play(startRoute(board), ...commands).board)).toEqual([]);
  expect(commandsToDraw({ ...line, steps: [] }, board)).toEqual([]);
});

test("two pipes that point at a square call for the piece between them, more for a cross, and one for none", () => {
  const boards = ["#─# >..", "#│# >..", "#│# >.W"].map((rows) => drawnRoute("", rows));
  expect(boards.map((board) => joinerAt(board, 4))).toEqual([0, NORTH | WEST, CROSS]);
});

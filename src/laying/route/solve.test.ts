import { expect, test } from "vitest";
import { Random } from "../../pipes/random.ts";
import { HORIZONTAL } from "../../pipes/side.ts";
import { finish, finishWithin } from "../../pipes/work.ts";
import { BLOCKED, EMPTY } from "../piece.ts";
import { mustFill, ROUTE_DIFFICULTIES } from "./board.ts";
import { routeFlaw } from "./flaw.ts";
import { applyRoute, startRoute } from "./game.ts";
import { generateRoute } from "./generate.ts";
import { drawnRoute, plainSolutions } from "./plain.testing.ts";
import { completionOf, solveRoute } from "./solve.ts";

const made = (difficulty, seed, size) => finish(generateRoute({ seed: `test ${seed}`, size, difficulty }));
const solved = (board) => finish(solveRoute(board));
const masksOf = ({ pieces }) => pieces.map(({ mask }) => mask);

test("the solver counts as the plain search does on boards that have been tampered with", () => {
  const random = new Random(1);
  const counts = [0, 0, 0];
  for (let seed = 0; seed < 12; seed++) {
    const { board } = made(ROUTE_DIFFICULTIES[seed % 3], seed, { width: 5, height: 5 });
    for (let round = 0; round < 40; round++) {
      const [pieces, tray] = [[...board.pieces], [...board.tray]];
      for (let change = 0; change < 6; change++) {
        const square = random.below(pieces.length);
        const piece = pieces[square];
        if (mustFill(piece)) tray.push(piece.mask);
        if (mustFill(piece) || piece.kind === "blocked") pieces[square] = EMPTY;
        else if (piece.kind === "empty" && change === 0 && round % 2) {
          pieces[square] = round % 4 === 1 ? BLOCKED : { kind: "drain", mask: 1 << random.below(4) };
        }
      }
      const tampered = { ...board, pieces, tray };
      const [{ solutions, board: found }, plain] = [solved(tampered), plainSolutions(tampered)];
      expect(solutions).toBe(plain.length);
      if (solutions === 1) expect(masksOf(found)).toEqual(plain[0]);
      counts[solutions]++;
    }
  }
  expect(Math.min(...counts)).toBeGreaterThan(20);
});

test.each([
  ["a cross must fill both ways", drawnRoute("┼", "... >.W ..."), 0],
  ["a ring of pipe apart from the line does not count", drawnRoute("─┌┐└┘", ">.W ..# ..#"), 0],
  ["either of two drains will do", drawnRoute("─┐", ">.. #.N #N#"), 1],
  ["a one-way pipe cannot be run backwards", drawnRoute("──", ">.w.W", { w: "one-way ─ west" }), 0],
  ["a special piece is a pipe like any other", drawnRoute("─", ">b.pW", { b: "bonus ─", p: "pump ─" }), 1],
  ["a line may run through a tunnel", drawnRoute("──", ".<#E.", { "tunnel-rows": 0 }), 1],
  ["a piece that can be lifted may have to be", drawnRoute("─", ">o. ##N", { o: "pipe ┐" }), 1],
  ["but not with a ring of the board's own pipe beside it", drawnRoute("", ">─W ┌┐# └┘#"), 0],
  ["an empty tray is solved by a whole line", drawnRoute("", ">─W"), 1],
])("%s", (_, board, solutions) => {
  expect(solved(board).solutions).toBe(solutions);
});

test.each([
  [drawnRoute("─", ">.."), { flaw: "drainless" }],
  [drawnRoute("─", ">.W .#─"), { flaw: "leaky", square: 5 }],
  [drawnRoute("──", ">.W"), { flaw: "crowded" }],
  [drawnRoute("─┐", ">..W"), { flaw: "unbalanced", side: 4 }],
  [drawnRoute("─", ">..W"), { flaw: "odd" }],
  [drawnRoute("──", ">..W"), undefined],
])("a board that is plainly impossible is known to be: %#", (board, flaw) => {
  expect(routeFlaw(board)).toEqual(flaw);
});

test("of two solutions both are given, and a completion keeps to the pieces that are laid", () => {
  const open = drawnRoute("─┐└", ">..# ...W");
  const { solutions, board, another, difficulty } = solved(open);
  expect([solutions, difficulty]).toEqual([2, undefined]);
  expect(new Set([board, another].map(masksOf))).toEqual(new Set(plainSolutions(open)));
  const begun = (square, mask) => applyRoute(startRoute(open), { type: "place", square, mask }).game.board;
  for (const solution of [board, another])
    expect(finish(completionOf(begun(1, solution.pieces[1].mask)))).toEqual(solution);
  expect(finish(completionOf(begun(4, HORIZONTAL)))).toBeUndefined();
});

test("no board that a plain search can solve is said to have a flaw, with tunnels of either parity or two drains", () => {
  const boards = [
    drawnRoute("─", "<#E.", { "tunnel-rows": 0 }),
    drawnRoute("─", "<E. ...", { "tunnel-rows": 0 }),
    drawnRoute("─", ">.W ##S"),
    drawnRoute("─", ">oW", { o: "pipe ─", tray: "" }),
  ];
  for (const board of boards) expect([plainSolutions(board).length, routeFlaw(board)]).toEqual([1, undefined]);
});

test("reasoning reports the share of the tray that it has laid", () => {
  expect([...solveRoute(drawnRoute("────", ">....W"))]).toEqual([0.5, 1]);
});

test("a search of a board with no clues pauses, and gives up dead ends soon enough to need few pauses", () => {
  const { board } = made("easy", 0, { width: 7, height: 7 });
  const tray = [...board.tray, ...board.pieces.filter(mustFill).map(({ mask }) => mask)];
  const pieces = board.pieces.map((piece) => (piece.kind === "source" || piece.kind === "drain" ? piece : EMPTY));
  const within = (steps) => finishWithin(steps, solveRoute({ ...board, pieces, tray }))?.solutions;
  expect([within(3), within(10)]).toEqual([undefined, 2]);
});

import { describe, expect, test } from "vitest";
import { Random } from "../../pipes/random.ts";
import { finish } from "../../pipes/work.ts";
import { BLOCKED, EMPTY } from "../piece.ts";
import { isRouteSolved, mustFill, ROUTE_DIFFICULTIES, ROUTE_SIZE } from "./board.ts";
import { routeFlaw } from "./flaw.ts";
import { generateRoute } from "./generate.ts";
import { drawnRoute, plainSolutions } from "./plain.testing.ts";
import { solveRoute } from "./solve.ts";

const made = (difficulty, seed, size = ROUTE_SIZE) => finish(generateRoute({ seed: `test ${seed}`, size, difficulty }));
const solved = (board) => finish(solveRoute(board));
const masksOf = ({ pieces }) => pieces.map(({ mask }) => mask);

describe.each(ROUTE_DIFFICULTIES)("%s boards", (difficulty) => {
  const boards = () => Array.from({ length: 12 }, (_, seed) => made(difficulty, seed));

  test("have one solution by a plain search, and the solver finds it with the reasoning promised", () => {
    for (const { board, difficulty: grade } of boards()) {
      const answer = solved(board);
      expect([grade, answer.difficulty, answer.solutions]).toEqual([difficulty, difficulty, 1]);
      expect(plainSolutions(board)).toEqual([masksOf(answer.board)]);
      expect(isRouteSolved(answer.board)).toBe(true);
    }
  });

  test("leave most of the line to the player", () => {
    for (const { board } of boards()) expect(board.tray.length).toBeGreaterThan(board.pieces.filter(mustFill).length);
  });

  test("bring in crosses, one-way pipes and tunnels as they get harder", () => {
    const all = boards();
    const has = (feature) => all.some(({ board }) => feature(board));
    expect([
      has(({ tray }) => tray.includes(15)),
      has(({ pieces }) => pieces.some(({ outlet }) => outlet)),
      has(({ grid }) => grid.wrap),
    ]).toEqual([difficulty !== "easy", difficulty === "hard", difficulty === "hard"]);
  });
});

test("a seed always gives the same board", () => {
  expect(made("medium", 1)).toEqual(made("medium", 1));
  expect(made("medium", 1).board).not.toEqual(made("medium", 2).board);
});

test("a board too small to be hard is the nearest there is, and says so", () => {
  const { board, difficulty } = made("hard", 0, { width: 3, height: 3 });
  expect(difficulty).not.toBe("hard");
  expect(solved(board)).toMatchObject({ solutions: 1, difficulty });
});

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

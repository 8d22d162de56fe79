// What a hint says is checked word by word in messages/route-hints.test.ts. These are about which hint is given.
import { expect, test } from "vitest";
import { seedOf } from "../../pipes/random.ts";
import { HORIZONTAL, SOUTH, WEST } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { withAnswer } from "./board.ts";
import { applyRoute, commandFor, startRoute } from "./game.ts";
import { generateRoute } from "./generate.ts";
import { routeHint } from "./hint.ts";
import { drawnRoute } from "./plain.testing.ts";
import { solveRoute } from "./solve.ts";

const hintOn = (board) => finish(routeHint(board, finish(solveRoute(board))));
const withLaid = (board, placing) => applyRoute(startRoute(board), commandFor(placing)).game.board;

test("of gaps that are as plain as each other, a hint takes the nearest to the line's end", () => {
  expect([">...W", "E...<"].map((rows) => hintOn(drawnRoute("───", rows)).square)).toEqual([1, 3]);
});

test("a board that is solved, or cannot be, has no hint", () => {
  const board = drawnRoute("─", ">.W");
  expect([withAnswer(board, finish(solveRoute(board)).board), drawnRoute("│", ">.W")].map(hintOn)).toEqual([
    undefined,
    undefined,
  ]);
});

test("a hint with no reasoning to show has one step, about its own square", () => {
  const bare = { supposed: [], marked: [] };
  const wrong = { square: 3, mask: SOUTH | WEST };
  expect(hintOn(withLaid(drawnRoute("─┐└", ">... .#.W"), wrong)).steps).toEqual([{ why: "wrong", ...wrong, ...bare }]);
  const { steps, ...found } = hintOn(drawnRoute("──┐└", ">...# ....W"));
  expect([steps, [HORIZONTAL, SOUTH | WEST].includes(found.mask)]).toEqual([
    [{ why: "searched", ...found, ...bare }],
    true,
  ]);
});

test("a step shows pieces as supposed only within a trial, each on an empty square, and the hints never change", () => {
  const given = ["a", "b", "c"].flatMap((seed) => {
    let { board } = finish(generateRoute({ seed, size: { width: 6, height: 6 }, difficulty: "hard" }));
    const answer = finish(solveRoute(board));
    return board.tray.map(() => {
      const hint = finish(routeHint(board, answer));
      let trial = [];
      for (const { why, square, mask, supposed } of hint.steps) {
        expect(supposed.slice(0, 1)).toEqual(trial);
        for (const placing of supposed) expect(board.pieces[placing.square].kind).toBe("empty");
        if (why === "suppose") trial = [{ square, mask }];
        if (why === "refuted") trial = [];
      }
      board = withLaid(board, hint);
      return hint;
    });
  });
  expect(given.some(({ steps }) => steps.some(({ why }) => why === "suppose"))).toBe(true);
  // Each is the shortest that the least reasoning finds, and a change here would be a longer or a harder one.
  expect(seedOf(JSON.stringify(given))).toMatchInlineSnapshot(`2899890230`);
});

import { expect, test } from "vitest";
import { shapeOf } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { TAP_SIZE } from "../board.ts";
import { isSolved } from "../water.ts";
import { generateTap } from "./generate.ts";
import { cheapestRoute, solveTap } from "./solve.ts";

const PASSABLE = ["straight", "elbow", "tee", "cross"];

function many(count, difficulty) {
  return Array.from({ length: count }, (_, seed) =>
    finish(generateTap({ seed: `${seed}`, size: TAP_SIZE, difficulty })),
  );
}

/** The share of each shape that water can pass, among those tiles. */
function mix(masks) {
  const shapes = masks.map(shapeOf).filter((shape) => PASSABLE.includes(shape));
  return PASSABLE.map((wanted) => shapes.filter((shape) => shape === wanted).length / shapes.length);
}

test.each([
  ["easy", 6],
  ["medium", 12],
  ["hard", 18],
])("a thousand %s boards all start unsolved, can be solved, and have par of at least %i", (difficulty, floor) => {
  for (const [seed, board] of many(1000, difficulty).entries()) {
    const solution = finish(solveTap(board));
    expect([isSolved(board), isSolved(solution.board)], `seed ${seed}`).toEqual([false, true]);
    expect(solution.par, `seed ${seed}`).toBeGreaterThanOrEqual(floor);
  }
});

test.each([
  ["easy", 1.2],
  ["medium", 1.5],
  ["hard", 1.8],
])(
  "the cheapest route of a board that is %s winds, and its mix of tiles is that of the rest",
  (difficulty, winding) => {
    const boards = many(40, difficulty);
    const routes = boards.map((board) => finish(cheapestRoute(board)).steps);
    const winds = ({ tap, drain }, at) => routes[at].length >= winding * (10 + Math.abs(tap - drain));
    expect(boards.filter(winds).length).toBeGreaterThanOrEqual(36);

    const on = mix(routes.flat().map(({ mask }) => mask));
    const overall = mix(boards.flatMap(({ tiles }) => [...tiles]));
    for (const [shape, share] of on.entries()) expect(Math.abs(share - overall[shape])).toBeLessThan(0.05);
  },
);

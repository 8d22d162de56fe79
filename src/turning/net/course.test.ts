// Work is limited by counting its steps, so a seed must take the same course on every machine: the same pauses, the
// same effort and the same end. Other tests hold that the ends are right. These digests notice a change in how they
// are reached, such as a search that has become slower or a board that has become easier.
import { expect, test } from "vitest";
import { Random, seedOf } from "../../pipes/random.ts";
import { finish } from "../../pipes/work.ts";
import { cheapestSolution } from "./cheapest.ts";
import { generateNet } from "./generate.ts";
import { everyHint } from "./hint.ts";
import { scramble, wildSolution } from "./plain.testing.ts";
import { ambiguousTiles } from "./possible.ts";
import { reasonOut, solutionsFrom, solveNet } from "./solve.ts";

/** The progress at each pause, and then the result. */
function courseOf(work) {
  const pauses = [];
  let step = work.next();
  for (; !step.done; step = work.next()) pauses.push(step.value.toFixed(4));
  return [pauses, step.value];
}

const digestOf = (value) => seedOf(JSON.stringify(value));
const making = (width, height, options) =>
  generateNet({ seed: "course", size: { width, height }, wrap: false, walls: 0, ...options });

function reasoningOn(board) {
  const [pauses, reasoned] = courseOf(reasonOut(board));
  const { notes, grade, pockets } = reasoned;
  return [pauses, grade, pockets, notes.suppositions, courseOf(solutionsFrom(reasoned, 300)), notes.effort];
}

test.each([
  [8, 8, { difficulty: "expert" }, 3584630761],
  [7, 7, { difficulty: "hard", grid: "triangular" }, 3363666692],
  [40, 30, { difficulty: "medium", wrap: true, branching: 0.9 }, 3341136595],
  [7, 7, { difficulty: "expert", grid: "hexagonal", wrap: true }, 807086527],
  [20, 17, { difficulty: "expert" }, 4159489111],
])("making, solving and explaining a %ix%i board, %o", (width, height, options, digest) => {
  const [pauses, { board }] = courseOf(making(width, height, options));
  const hints = [];
  const explaining = courseOf(everyHint(board, finish(solveNet(board)).board.tiles, (hint) => hints.push(hint)));
  expect(digestOf([pauses, board.tiles, reasoningOn(board), explaining, hints])).toBe(digest);
});

test.each([
  [30, true, 2841380115],
  [90, false, 464584788],
])("searching a board of side %i that has many solutions, with wrap %s", (side, wrap, digest) => {
  const board = scramble(wildSolution(side, 1, wrap), new Random(1));
  const searches = [cheapestSolution(board), ambiguousTiles(board)].map(courseOf);
  expect(digestOf([reasoningOn(board), searches])).toBe(digest);
});

// Reads each hint's words back, and checks every claim in them against the board, with no help from the solver.
import { expect, test } from "vitest";
import { ROUTE_LESSON_NAMES, routeLesson } from "../catalog/school.ts";
import { ROUTE_DIFFICULTIES } from "../laying/route/board.ts";
import { applyRoute, startRoute } from "../laying/route/game.ts";
import { generateRoute } from "../laying/route/generate.ts";
import { routeHint } from "../laying/route/hint.ts";
import { drawnRoute, nextTo, plainSolutions } from "../laying/route/plain.testing.ts";
import { solveRoute } from "../laying/route/solve.ts";
import { finish } from "../pipes/work.ts";
import { routeStepSentence, SPOKEN, seen } from "./route-hints.ts";

const SEEDS = Number(process.env.HINT_SEEDS ?? 5);
const GLYPHS = { "─": 10, "│": 5, "└": 3, "┌": 6, "┐": 12, "┘": 9, "┼": 15 };
const SHAPES = Object.values(GLYPHS);
const SIDES = { above: 1, up: 1, right: 2, below: 4, down: 4, left: 8 };
const ALL_SIDES = [1, 2, 4, 8];
const back = (side) => ((side << 2) | (side >> 2)) & 15;
const through = (mask, entry) => (mask === 15 ? back(entry) : mask ^ entry);
const shapesIn = (text) => [...text].flatMap((glyph) => GLYPHS[glyph] ?? []);
const sidesIn = (text) => text.split(/\W+/).reduce((sides, word) => sides | (SIDES[word] ?? 0), 0);
const count = (board, shapes) => board.tray.filter((mask) => shapes.includes(mask)).length;

function lay(board, square, mask) {
  expect(board.tray).toContain(mask);
  const tray = board.tray.toSpliced(board.tray.indexOf(mask), 1);
  return { ...board, tray, pieces: board.pieces.with(square, { kind: "pipe", mask }) };
}

/** What a square has on one side. */
function beside({ grid, pieces }, square, side) {
  const piece = pieces[nextTo(grid, square, side)];
  if (!piece) return "the edge";
  if (!piece.mask) return piece.kind === "empty" ? "room" : "a block";
  return piece.mask & back(side) ? "a pipe" : "a closed side";
}

function fitting(board, square) {
  const agrees = (mask, side) => ["room", mask & side ? "a pipe" : undefined].includes(beside(board, square, side));
  const isShut = (mask, side) => !(mask & side) && beside(board, square, side) !== "a pipe";
  return SHAPES.filter((mask) => ALL_SIDES.every((side) => agrees(mask, side) || isShut(mask, side)));
}

/** Follows the pipe on one side of a square, and gives each piece with the side that it was left by. */
function along(board, start, first) {
  const run = [];
  for (let [square, side] = [start, first]; ; ) {
    square = nextTo(board.grid, square, side);
    const { kind, mask, outlet } = board.pieces[square];
    const entry = back(side);
    side = through(mask, entry);
    run.push({
      square,
      kind,
      entry,
      with: kind === "drain" || outlet === side,
      against: kind === "source" || outlet === entry,
    });
    if (!side || !mask || (square === start && side === first)) return run;
  }
}

/** The fewest of some shapes in any line, of shapes that are `usable`, from a loose end to each other that it may join. */
function costsFrom(board, [start, first], usable, counted) {
  const run = along(board, start, first);
  const isLast = looseEnds(board).length === 2;
  const isEnd = (pipes) => ["source", "drain"].includes(pipes.at(-1).kind);
  const costs = new Map();
  const best = new Map();
  const visit = (square, entry, cost) => {
    if (best.get(`${square},${entry}`) <= cost) return;
    best.set(`${square},${entry}`, cost);
    for (const mask of fitting(board, square).filter((shape) => shape & entry && usable.includes(shape))) {
      const [exit, sum] = [through(mask, entry), cost + Number(counted.includes(mask))];
      if (beside(board, square, exit) === "room") {
        visit(nextTo(board.grid, square, exit), back(exit), sum);
        continue;
      }
      const other = along(board, square, exit);
      const isOwn = [
        [start, first],
        [run.at(-1).square, run.at(-1).entry],
      ].some(([at, side]) => at === square && side === exit);
      const clashes = ["with", "against"].some(
        (way) => run.some((pipe) => pipe[way]) && other.some((pipe) => pipe[way]),
      );
      const key = `${square},${exit}`;
      if (!isOwn && !clashes && (isLast || !isEnd(run) || !isEnd(other)))
        costs.set(key, Math.min(sum, costs.get(key) ?? sum));
    }
  };
  visit(start, first, 0);
  return costs;
}

function looseEnds(board) {
  return board.pieces.flatMap(({ kind }, square) =>
    ALL_SIDES.filter((side) => kind === "empty" && beside(board, square, side) === "a pipe").map((side) => [
      square,
      side,
    ]),
  );
}

function cheapest(board, [first, ...rest], counted) {
  if (!first) return 0;
  const costs = costsFrom(board, first, board.tray, counted);
  return Math.min(
    ...rest.map((end, at) => (costs.get(end.join()) ?? Infinity) + cheapest(board, rest.toSpliced(at, 1), counted)),
  );
}

/** The squares where one of some shapes fits, with a line from some loose end able to reach each of its sides. */
function homes(board, shapes) {
  const reached = new Set(looseEnds(board).map(String));
  for (const key of reached) {
    const [square, entry] = key.split(",").map(Number);
    for (const mask of fitting(board, square).filter((shape) => shape & entry && board.tray.includes(shape))) {
      const exit = through(mask, entry);
      if (beside(board, square, exit) === "room") reached.add(`${nextTo(board.grid, square, exit)},${back(exit)}`);
    }
  }
  const isFed = (square, mask) => ALL_SIDES.every((side) => !(mask & side) || reached.has(`${square},${side}`));
  return [...board.pieces.keys()].filter((square) =>
    fitting(board, square).some((mask) => shapes.includes(mask) && board.tray.includes(mask) && isFed(square, mask)),
  );
}

const kindOf = (text) => (/piece/.test(text) ? SHAPES : /elbow/.test(text) ? [3, 6, 9, 12] : shapesIn(text));
const runsAt = (board, square) =>
  ALL_SIDES.filter((side) => board.pieces[square].mask & side).map((side) => [
    along(board, square, side),
    along(board, square, through(board.pieces[square].mask, side)),
  ]);
const isStranded = (board, square, usable) =>
  looseEnds(board).some((end) => end[0] === square && costsFrom(board, end, usable, []).size === 0);

/** Each thing that can be said to go wrong, and whether it does. */
const OUTCOMES = [
  [
    /^the pipe would close a loop$/,
    (board, { square }) => runsAt(board, square).some(([run]) => run.at(-1).square === square),
  ],
  [
    /^the water would reach the drain with pipes still dry$/,
    (board, { square }) =>
      runsAt(board, square).some(([one, other]) => one.at(-1).kind === "source" && other.at(-1).kind === "drain") &&
      plainSolutions(board).length === 0,
  ],
  [
    /^the water would have to run the wrong way$/,
    (board, { square }) =>
      runsAt(board, square).some(
        ([one, other]) =>
          (one.some((pipe) => pipe.with) && (other.some((pipe) => pipe.with) || one.some((pipe) => pipe.against))) ||
          (one.some((pipe) => pipe.against) && other.some((pipe) => pipe.against)),
      ),
  ],
  [
    /^the marked square would be a dead end$/,
    (board, { marked: [square] }) =>
      looseEnds(board).some(([at]) => at === square) &&
      fitting(board, square).every((mask) => mask === 15 && !board.tray.includes(15)),
  ],
  [
    /^the tray would have no (.+) for the marked square$/,
    (board, { marked: [square] }, lacking) =>
      looseEnds(board).some(([at]) => at === square) &&
      count(board, fitting(board, square)) === 0 &&
      shapesIn(lacking).every((mask) => fitting(board, square).includes(mask)),
  ],
  [
    /^the loose end at the marked square would be cut off$/,
    (board, { marked: [square] }) => isStranded(board, square, [...SHAPES.slice(0, 6), ...board.tray]),
  ],
  [
    /^the loose end at the marked square could not be joined up with no (.+) left$/,
    (board, { marked: [square] }, lacking) =>
      count(board, shapesIn(lacking)) === 0 &&
      isStranded(
        board,
        square,
        [...SHAPES.slice(0, 6), ...board.tray].filter((mask) => !shapesIn(lacking).includes(mask)),
      ),
  ],
  [
    /^joining the marked ends would take (\d+) (.+) or more, and the tray would have (\d+)(, counting a cross as two)?$/,
    (board, { marked }, need, kind, have, twice) =>
      looseEnds(board).every(([square]) => marked.includes(square)) &&
      count(board, kindOf(kind)) + (twice ? count(board, [15]) : 0) === Number(have) &&
      cheapest(board, looseEnds(board), kindOf(kind)) === Number(need) &&
      Number(need) > Number(have),
  ],
  [
    /^the tray's (.+) would have nowhere to go$/,
    (board, _, kind) => count(board, kindOf(kind)) > 0 && homes(board, kindOf(kind)).length === 0,
  ],
  [
    /^the tray would have (\d+) (.+), and only the marked squares? for them$/,
    (board, { marked }, have, kind) =>
      count(board, kindOf(kind)) === Number(have) &&
      `${homes(board, kindOf(kind))}` === `${marked}` &&
      marked.length < Number(have),
  ],
];

const said = new Set();

function checkOutcome(board, step, text) {
  const [pattern, holds] = OUTCOMES.find(([each]) => each.test(text));
  said.add(pattern);
  expect(holds(board, step, ...pattern.exec(text).slice(1)), text).toBe(true);
}

/** Checks what is said of a gap, and returns the pieces that it leaves. */
function checkGap(board, square, text) {
  const sidesWith = (what) =>
    ALL_SIDES.reduce((sides, side) => sides | (beside(board, square, side) === what ? side : 0), 0);
  expect(sidesIn(/in from ([^.]+)\./.exec(text)[1]), text).toBe(sidesWith("a pipe"));
  let barred = 0;
  for (const [, ways, what] of (/No way ([^.]+)\./.exec(text)?.[1] ?? "").matchAll(/([^(]+)\(([^)]+)\)/g)) {
    expect(sidesIn(ways), text).toBe(sidesWith(what));
    barred |= sidesIn(ways);
  }
  const spent = shapesIn(/The tray has no ([^.]+)\./.exec(text)?.[1] ?? "");
  expect(count(board, spent), text).toBe(0);
  // The words alone must account for every shape that they pass over, but for a cross that the tray does not have.
  const needed = sidesWith("a pipe");
  const left = SHAPES.filter(
    (mask) =>
      (mask & needed) === needed &&
      !(mask & barred) &&
      !spent.includes(mask) &&
      (mask !== 15 || board.tray.includes(15)),
  );
  expect(shapesIn(/So it takes ([^.]+)\./.exec(text)?.[1] ?? ""), text).toEqual(left);
  return left;
}

/** Follows a hint as a reader would, and returns the piece that it proves. */
function read(start, hint) {
  let board = start;
  /** The gap being spoken of, and the one that a trial is about. */
  let [gap, trial] = [];
  const settle = () => {
    if (!gap) return;
    expect(gap.left).toHaveLength(1);
    board = lay(board, gap.square, gap.left[0]);
  };
  for (const step of hint.steps) {
    const text = routeStepSentence(step, seen());
    const [mask] = shapesIn(text);
    if (/ in from /.test(text)) {
      settle();
      gap = { square: step.square, left: checkGap(board, step.square, text) };
    } else if (/^The tray/.test(text)) {
      expect([homes(board, [mask]), count(board, [mask])], text).toEqual([step.marked, step.marked.length]);
      gap = { square: step.square, left: step.marked.includes(step.square) ? [mask] : [] };
    } else if (/^With /.test(text)) {
      checkOutcome(lay(board, gap.square, mask), step, /here, (.+)\.$/.exec(text)[1]);
      gap.left = gap.left.filter((other) => other !== mask);
    } else if (/^Suppose/.test(text)) {
      trial = { ...gap, mask };
      gap = { square: gap.square, left: [mask] };
    } else if (/cannot go here\.$/.test(text)) {
      const [, outcome] = /^Then (.+)\. So/.exec(text) ?? [];
      if (outcome) settle();
      if (outcome) checkOutcome(board, step, outcome);
      else expect(gap.left).toEqual([]);
      expect(shapesIn(text).at(-1)).toBe(trial.mask);
      [board, gap] = [start, { square: trial.square, left: trial.left.filter((other) => other !== trial.mask) }];
    } else expect(gap.left, text).toEqual(shapesIn(/^That leaves (.)\.$/.exec(text)[1]));
    expect(step.square).toBe(gap.square);
  }
  expect(gap.left).toHaveLength(1);
  return { square: gap.square, mask: gap.left[0] };
}

const hintOn = (board) => finish(routeHint(board, finish(solveRoute(board))));

test("hints alone solve every board, and each of their claims is true", () => {
  const orders = ROUTE_DIFFICULTIES.flatMap((difficulty) =>
    Array.from({ length: SEEDS }, (_, seed) => ({ difficulty, seed: `hints ${seed}`, size: { width: 6, height: 6 } })),
  );
  const boards = [
    ...orders.map((order) => finish(generateRoute(order)).board),
    ...ROUTE_LESSON_NAMES.map((name) => routeLesson(name).board),
    // These call for the rarer reasons.
    drawnRoute("──││└└┐┐┐┘", "E.>.. ..... ...│. ....."),
    drawnRoute("───│││└└└┌┌┘┘┘", "....┐ ..┐.. ..... ..┐S. >...."),
    drawnRoute("─││││└┌┐┘┘┘┼", "..e.. ..... E.... ..... .#.>o", {
      e: "one-way ┌ east",
      o: "one-way ┐ south",
      "tunnel-columns": 4,
    }),
  ];
  for (const board of boards) {
    const answer = finish(solveRoute(board));
    let game = startRoute(board);
    while (!game.solved) {
      const hint = finish(routeHint(game.board, answer));
      expect(read(game.board, hint)).toEqual({ square: hint.square, mask: hint.mask });
      game = applyRoute(game, { type: "place", square: hint.square, mask: hint.mask }).game;
    }
  }
  expect(OUTCOMES.map(([pattern]) => pattern).filter((pattern) => !said.has(pattern))).toEqual([]);
});

test("a piece that no solution has is pointed out before anything else", () => {
  const hint = hintOn(lay(drawnRoute("─ ┐ └", ">... .#.W"), 3, 12));
  expect([hint.square, hint.mask]).toEqual([3, 0]);
  expect(routeStepSentence(hint.steps[0], seen())).toMatch(/^No solution has ┐ .* Lift it\.$/);
});

test("where there are two solutions, a hint keeps to the one that the player has begun, and says when it cannot reason", () => {
  const open = drawnRoute("──┐└", ">...# ....W");
  expect(hintOn(open).steps.map(({ why }) => why)).toEqual(["searched"]);
  for (const mask of [10, 12]) expect(hintOn(lay(open, 1, mask)).mask).not.toBe(0);
});

test("the words follow a turned view, and name the pieces for a screen reader", () => {
  const [step] = hintOn(drawnRoute("─ ┐ └", ">... .#.W")).steps;
  expect([seen(), seen(1), SPOKEN].map((naming) => routeStepSentence(step, naming))).toEqual([
    "A pipe comes in from the left. No way up (the edge) or down (a block). So it takes ─.",
    "A pipe comes in from above. No way right (the edge) or left (a block). So it takes │.",
    "A pipe comes in from the west. No way north (the edge) or south (a block). So it takes straight east west.",
  ]);
});

import { area, type Size, type Square } from "../../pipes/grid.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import { CROSS } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { sidesWetBy } from "../flow.ts";
import { BLOCKED, EMPTY, type Piece } from "../piece.ts";
import { tunnelMouths } from "../tunnels.ts";
import { type AnswerLine, drawAnswer, type LinePlan } from "./answer.ts";
import {
  inTrayOrder,
  laidOn,
  mustFill,
  ROUTE_DIFFICULTIES,
  ROUTE_SIZE,
  type RouteBoard,
  type RouteDifficulty,
  withAllFixed,
  withAllLifted,
} from "./board.ts";
import {
  BY_SURVEY,
  BY_TRAY,
  DEEPEST,
  type Depth,
  type DepthsUsed,
  difficultyOfEffort,
  Reasoner,
  reasonOnce,
} from "./reason.ts";
import { Workboard } from "./workboard.ts";

export interface RouteOrder {
  readonly seed: string;
  /** At least 3x3. */
  readonly size: Size;
  readonly difficulty: RouteDifficulty;
}

/** A board with exactly one solution, and the hardest kind of reasoning that it needs. */
export interface GradedRoute {
  readonly board: RouteBoard;
  readonly difficulty: RouteDifficulty;
}

interface Draft {
  readonly board: RouteBoard;
  readonly effort: DepthsUsed;
}

/**
 * How many times a board of the usual size should call for its hardest kind of reasoning. With fewer it is over before
 * the player has had to think, and with more it is a slog.
 */
const INSIGHTS: Record<RouteDifficulty, readonly [least: number, most: number]> = {
  easy: [4, 10],
  medium: [3, 6],
  hard: [2, 4],
};

/** So many pieces at the start should take only a glance, to give the player a way in. */
const FOOTHOLD = 3;

/** How many squares are drafted in all before the best so far will do, and before one of another difficulty will. */
const ENOUGH = 400;
const MOST = 4000;

/** A board of the difficulty ordered, or else of the nearest found. */
export function* generateRoute({ seed, size, difficulty }: RouteOrder): Work<GradedRoute> {
  const random = new Random(seedOf(`route ${difficulty} ${seed}`));
  let best: (Draft & { flaws: number }) | undefined;
  for (let drafted = 0; !best || (best.flaws > 0 && drafted < (best.flaws < WRONG_GRADE ? ENOUGH : MOST)); ) {
    const plan = planFor(size, difficulty, random);
    const answer = drawAnswer(size, plan, random);
    if (!answer || !keepsTo(plan, answer)) continue;
    const oneWays = difficulty === "hard" && (!answer.grid.wrap || random.below(2) === 0);
    const draft = yield* withFewestClues(solvedBoard(answer, oneWays, random), DEEPEST[difficulty], random);
    drafted += area(size);
    const flaws = draft ? flawsOf(draft, difficulty) : 0;
    if (draft && (!best || flaws < best.flaws)) best = { ...draft, flaws };
  }
  return { board: best.board, difficulty: difficultyOfEffort(best.effort) };
}

/** Each line has a character of its own, so that some trays are heavy with straights and some with elbows. */
function planFor(size: Size, difficulty: RouteDifficulty, random: Random): LinePlan {
  const crosses = { easy: [0], medium: [0, 0, 1], hard: [0, 1, 2, 2] }[difficulty];
  const tunnel = (count: number) => (difficulty === "hard" && random.below(5) < 2 ? [random.below(count)] : []);
  return {
    cover: (56 + random.below(16)) / 100,
    leaning: [2 + random.below(4), 2 + random.below(2), 2 + random.below(2)],
    crosses: Math.ceil(random.pick(crosses) * scaleOf(size)),
    tunnels: { rows: tunnel(size.height), columns: tunnel(size.width) },
  };
}

/** A board with tunnels should have a use for one. */
function keepsTo({ tunnels }: LinePlan, { grid, line }: AnswerLine): boolean {
  const plain = tunnels.rows.length + tunnels.columns.length === 0;
  return plain || line.some(({ square, exit }) => tunnelMouths(grid, square) & exit);
}

function scaleOf(size: Size): number {
  return area(size) / area(ROUTE_SIZE);
}

/** Counts for more than all other flaws together. */
const WRONG_GRADE = 1000;

/** How far a draft is from being a good puzzle of a difficulty. */
function flawsOf({ board, effort }: Draft, wanted: RouteDifficulty): number {
  const gradesShort = ROUTE_DIFFICULTIES.indexOf(wanted) - ROUTE_DIFFICULTIES.indexOf(difficultyOfEffort(effort));
  const insights = effort.filter((depth) => depth === DEEPEST[wanted]).length;
  const [least, most] = INSIGHTS[wanted].map((count) => Math.ceil(count * Math.sqrt(scaleOf(board.grid))));
  const steepStart = effort.slice(0, FOOTHOLD).some((depth) => depth >= BY_SURVEY);
  return WRONG_GRADE * gradesShort + Math.max(0, least - insights, insights - most) + (steepStart ? 1 : 0);
}

/** The answer with every square a clue: its pipes fixed, and all else blocked. */
function solvedBoard({ grid, line }: AnswerLine, oneWays: boolean, random: Random): RouteBoard {
  const pieces: Piece[] = Array(area(grid)).fill(BLOCKED);
  for (const [index, passage] of line.entries()) {
    const { square, exit } = passage;
    const mask = pieces[square].mask | sidesWetBy(passage);
    if (index === 0 || index === line.length - 1) pieces[square] = { kind: index ? "drain" : "source", mask };
    else if (oneWays && mask !== CROSS && random.below(2)) pieces[square] = { kind: "one-way", mask, outlet: exit };
    else pieces[square] = { kind: "fixed", mask };
  }
  return { mode: "route", grid, pieces, tray: [] };
}

/** Only so many clues are put to the deeper reasoning, which is slow, and of which a big board needs no more. */
const MOST_DEEP = 100;

/** Takes clues away in a random order, keeping only those without which reasoning of some depth would stick. */
function* withFewestClues(solved: RouteBoard, depth: Depth, random: Random): Work<Draft | undefined> {
  let board = solved;
  const clues = solved.pieces.flatMap((piece, square) => (mustFill(piece) || piece === BLOCKED ? [square] : []));
  for (const [index, square] of random.shuffle(clues).entries()) {
    const { kind, mask } = board.pieces[square];
    const barer = {
      ...board,
      pieces: board.pieces.with(square, EMPTY),
      tray: mask ? [...board.tray, mask] : board.tray,
    };
    // Once a plain pipe has been found again, the rest is the puzzle that was solved last time.
    const allowed = clues.length - index > MOST_DEEP ? Math.min(depth, BY_TRAY) : depth;
    if (effortOn(barer, allowed, kind === "fixed" ? square : undefined)) board = barer;
    yield index / clues.length;
  }
  const effort = effortOn(board, depth);
  return effort && { board: { ...board, tray: inTrayOrder(board.tray) }, effort };
}

/** What it takes to solve a board, or to get as far as a piece on one square. Undefined if reasoning sticks. */
function effortOn(board: RouteBoard, deepest: Depth, goal?: Square): DepthsUsed | undefined {
  const workboard = new Workboard(board);
  const reasoner = new Reasoner(workboard);
  const effort: DepthsUsed = [];
  while (workboard.left > 0 && (goal === undefined || workboard.empty[goal])) {
    if (reasonOnce(reasoner, deepest, effort) !== "laid") return undefined;
  }
  return effort;
}

/** A solved board with some of its loose pipes fixed, until it can be solved without a guess when the rest are lifted. */
export function* withEnoughClues(solved: RouteBoard, seed: string): Work<RouteBoard> {
  const loose = new Random(seedOf(seed)).shuffle(laidOn(solved));
  let board = withAllFixed(solved);
  for (const [index, { square }] of loose.entries()) {
    const looser = { ...board, pieces: board.pieces.with(square, solved.pieces[square]) };
    if (effortOn(withAllLifted(looser), BY_SURVEY)) board = looser;
    yield index / loose.length;
  }
  return board;
}

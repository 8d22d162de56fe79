import type { Work } from "../../pipes/work.ts";
import {
  isRouteSolved,
  type Placing,
  type RouteBoard,
  type RouteDifficulty,
  withAllFixed,
  withAllLifted,
} from "./board.ts";
import { routeFlaw } from "./flaw.ts";
import { BY_TRAY, BY_TRIAL, type DepthsUsed, difficultyOfEffort, Reasoner, reasonOnce } from "./reason.ts";
import { type Patience, Survey } from "./survey.ts";
import { Workboard } from "./workboard.ts";

export interface RouteAnswer {
  /** 2 stands for two or more. */
  readonly solutions: 0 | 1 | 2;
  /** The board solved, if it can be. */
  readonly board?: RouteBoard;
  /** A second solution, if there is one. */
  readonly another?: RouteBoard;
  /** The hardest kind of reasoning that it needs, if reasoning is enough. */
  readonly difficulty?: RouteDifficulty;
}

/** Solves the puzzle that a board is, whatever has been laid on it. */
export function* solveRoute(played: RouteBoard): Work<RouteAnswer> {
  const board = withAllLifted(played);
  const reasoner = new Reasoner(new Workboard(board));
  const { workboard } = reasoner;
  if (routeFlaw(board)) return { solutions: 0 };
  const effort: DepthsUsed = [];
  while (workboard.left > 0) {
    const progress = reasonOnce(reasoner, BY_TRIAL, effort);
    if (progress === "impossible") return { solutions: 0 };
    if (progress === "stuck") break;
    yield workboard.laid.length / board.tray.length;
  }
  const difficulty = workboard.left === 0 ? difficultyOfEffort(effort) : undefined;
  const [first, another] = yield* search(board, reasoner, 2);
  if (!first) return { solutions: 0 };
  return another ? { solutions: 2, board: first, another } : { solutions: 1, board: first, difficulty };
}

/** A solution that leaves all that has been laid where it is, if there is one. */
export function* completionOf(played: RouteBoard): Work<RouteBoard | undefined> {
  return (yield* solveRoute(withAllFixed(played))).board;
}

const ANY_NUMBER = Number.POSITIVE_INFINITY;
const TIRELESS: Patience = { steps: ANY_NUMBER, ends: 6, alike: ANY_NUMBER, pieces: ANY_NUMBER };

/** How many pieces are tried between pauses, on a board of one square. */
const STRIDE = 4000;

/** Up to so many solutions. It always tries the gap with the fewest choices next. */
function* search(board: RouteBoard, reasoner: Reasoner, wanted: number): Work<RouteBoard[]> {
  const { workboard } = reasoner;
  const survey = new Survey(workboard, TIRELESS);
  const found: RouteBoard[] = [];
  const untried: { count: number; placing: Placing }[] = [];
  const stride = Math.ceil(STRIDE / board.pieces.length);
  for (let tried = 1; found.length < wanted; tried++) {
    if (workboard.left === 0) {
      const finished = finishedBoard(board, workboard);
      if (isRouteSolved(finished)) found.push(finished);
    } else {
      const choices = fewestChoices(reasoner);
      const count = workboard.laid.length;
      if (choices.length === 1 || (choices.length > 1 && !survey.shortfall()))
        untried.push(...choices.map((placing) => ({ count, placing })));
    }
    const next = untried.pop();
    if (!next) break;
    workboard.rewind(next.count);
    workboard.lay(next.placing.square, next.placing.mask);
    if (tried % stride === 0) yield 0;
  }
  return found;
}

/** The shape that the tray has most of comes last, to be tried first: that keeps the most choice for later. */
function fewestChoices(reasoner: Reasoner): Placing[] {
  const { stock } = reasoner.workboard;
  let fewest: Placing[] | undefined;
  for (const square of reasoner.workboard.gaps()) {
    const masks = reasoner.choices(square, BY_TRAY);
    if (!fewest || masks.length < fewest.length) fewest = masks.map((mask) => ({ square, mask }));
    if (masks.length <= 1) break;
  }
  return fewest?.sort((one, other) => stock[one.mask] - stock[other.mask]) ?? [];
}

function finishedBoard(board: RouteBoard, { laid }: Workboard): RouteBoard {
  const pieces = [...board.pieces];
  for (const { square, mask } of laid) pieces[square] = { kind: "fixed", mask };
  return { ...board, pieces, tray: [] };
}

import { NOWHERE, type Square, stepsApart } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, type Side, sidesOf } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { traceLevel } from "../flow.ts";
import { laidOn, type Placing, type RouteBoard } from "./board.ts";
import { BY_SURVEY, BY_TRAY, BY_TRIAL, type Consequence, type Finding, Reasoner } from "./reason.ts";
import { completionOf, type RouteAnswer } from "./solve.ts";
import { masksIn, openingAt, TWO_ENDED, Workboard } from "./workboard.ts";

/** What can be seen at once about a square that a pipe points into. */
export interface Gap {
  readonly why: "gap";
  /** The sides at which pipes point in. */
  readonly needed: Mask;
  /** The other sides that a piece here cannot open on, and what is there. `closed` is a pipe that does not point in. */
  readonly barred: readonly { readonly side: Side; readonly by: "edge" | "blocked" | "closed" }[];
  /** Of the shapes that fit, those that the tray has run out of, and the rest. */
  readonly spent: readonly Mask[];
  readonly choices: readonly Mask[];
}

type Point =
  | Gap
  /** No solution has this piece, which has been laid. Or reasoning has run out, and it was `searched` for. */
  | { readonly why: "wrong" | "searched"; readonly mask: Mask }
  /** The tray's pieces of this shape have only the marked squares to go on. */
  | { readonly why: "homes"; readonly mask: Mask }
  | { readonly why: "fails"; readonly mask: Mask; readonly because: Exclude<Consequence, { rule: "trial" }> }
  /** A trial opens with `suppose`, and closes with `refuted`. `left` is the one choice of a gap that has not failed. */
  | { readonly why: "suppose" | "left"; readonly mask: Mask }
  | { readonly why: "refuted"; readonly mask: Mask; readonly because?: Exclude<Consequence, { rule: "trial" }> };

/** One thing to be seen about one square. It rests only on the board as it lies, and on the steps before it. */
export type RouteStep = Point & {
  readonly square: Square;
  /** The pieces that a trial has supposed so far. */
  readonly supposed: readonly Placing[];
  /** The other squares that it speaks of. */
  readonly marked: readonly Square[];
};

/** What to do next: lay `mask` on `square`, or if the mask is 0, lift what is there. */
export interface RouteHint extends Placing {
  readonly steps: readonly RouteStep[];
}

/** The piece that is plainest to find, or first one that has to go. Undefined if it is solved, or cannot be. */
export function* routeHint(
  board: RouteBoard,
  answer: Pick<RouteAnswer, "board" | "another">,
): Work<RouteHint | undefined> {
  const solution = (answer.another && (yield* completionOf(board))) ?? answer.board;
  if (!solution) return undefined;
  const [wrong] = misplacedOn(board, solution);
  if (wrong) return { square: wrong.square, mask: 0, steps: [{ why: "wrong", ...wrong, supposed: [], marked: [] }] };
  if (board.tray.length === 0) return undefined;

  const reasoner = new Reasoner(new Workboard(board));
  const { workboard } = reasoner;
  const { from } = traceLevel(board).stop;
  const away = (square: Square) => stepsApart(board.grid, square, from.square);
  const gaps = workboard.gaps().sort((one, other) => away(one) - away(other));
  for (const depth of [BY_TRAY, BY_SURVEY, BY_TRIAL]) {
    const findings = depth === BY_SURVEY ? [reasoner.byElimination()] : [];
    for (const square of gaps) {
      findings.push(reasoner.settle(square, depth));
      yield 0;
    }
    const hints = findings.flatMap((finding) => (finding ? [hintOf(workboard, finding)] : []));
    if (hints.length > 0) return hints.reduce((best, hint) => (hint.steps.length < best.steps.length ? hint : best));
  }
  const placing = { square: gaps[0], mask: solution.pieces[gaps[0]].mask };
  return { ...placing, steps: [{ why: "searched", ...placing, supposed: [], marked: [] }] };
}

/** The laid pieces that a solution does not have. */
export function misplacedOn(board: RouteBoard, solution: RouteBoard): Placing[] {
  return laidOn(board).filter(({ square, mask }) => solution.pieces[square].mask !== mask);
}

function hintOf(workboard: Workboard, finding: Finding): RouteHint {
  return { square: finding.square, mask: finding.mask, steps: stepsTo(workboard, finding) };
}

function stepsTo(workboard: Workboard, { square, mask, excluded, homes }: Finding): RouteStep[] {
  const supposed = [...workboard.laid];
  const step = (point: Point, marked: readonly Square[] = []): RouteStep => ({ ...point, square, supposed, marked });
  if (homes) return [step({ why: "homes", mask }, homes)];

  const steps = [step(gapAt(workboard, square))];
  for (const { mask: tried, because } of excluded) {
    if (because.rule !== "trial") {
      steps.push(step({ why: "fails", mask: tried, because }, squaresOf(because)));
      continue;
    }
    const { forced, end } = because;
    steps.push(step({ why: "suppose", mask: tried }));
    workboard.lay(square, tried);
    for (const finding of forced) {
      steps.push(...stepsTo(workboard, finding));
      workboard.lay(finding.square, finding.mask);
    }
    const shortfall = "rule" in end ? end : undefined;
    if (!("rule" in end)) steps.push(...stepsTo(workboard, end));
    const marked = shortfall ? squaresOf(shortfall) : [];
    steps.push({ why: "refuted", square, mask: tried, because: shortfall, supposed: [...workboard.laid], marked });
    workboard.rewind(supposed.length);
  }
  return mask && excluded.length > 0 ? [...steps, step({ why: "left", mask })] : steps;
}

function gapAt(workboard: Workboard, square: Square): Gap {
  const needed = workboard.needed[square];
  const fitting = workboard.fitting(square);
  // Between two pipes, the other sides matter only to a cross.
  const matters = limbCount(needed) === 1 || workboard.stock[CROSS] > 0;
  const barred = sidesOf(matters ? CROSS & ~workboard.allowed[square] : 0).map((side) => {
    const next = workboard.facing[openingAt(square, side)];
    return { side, by: next === NOWHERE ? "edge" : workboard.masks[next] ? "closed" : "blocked" } as const;
  });
  const spent = masksIn((fitting & TWO_ENDED || fitting) & ~workboard.inStock);
  return { why: "gap", needed, barred, spent, choices: masksIn(fitting & workboard.inStock) };
}

function squaresOf(because: Consequence): readonly Square[] {
  if ("squares" in because) return [...new Set(because.squares)];
  return "square" in because ? [because.square] : [];
}

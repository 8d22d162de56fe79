// How a player finds the next piece. A finding rests only on the board as it lies, so it needs no pencil marks.
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, EAST, firstSide, type Mask, NORTH, SIDES, type Side } from "../../pipes/side.ts";
import { exitOf } from "../flow.ts";
import { PIPES } from "../piece.ts";
import type { Placing, RouteDifficulty } from "./board.ts";
import { AT_A_GLANCE, type Shortfall, Survey } from "./survey.ts";
import { masksIn, type Shapes, TWO_ENDED, type Workboard } from "./workboard.ts";

/** The kinds of reasoning, each of which takes in those before it. */
const BY_SHAPE = 0;
export const BY_TRAY = 1;
export const BY_SURVEY = 2;
export const BY_TRIAL = 3;

export type Depth = number;

export const DEEPEST: Record<RouteDifficulty, Depth> = { easy: BY_TRAY, medium: BY_SURVEY, hard: BY_TRIAL };

/** The most pieces that a trial follows a supposition for. More than this is guessing. */
const MOST_FOLLOWED = 3;

/** What goes wrong if a piece that fits its square is laid there. */
export type Consequence =
  /** It closes a `loop`, finishes the line `early`, or joins pipes that flow `against` each other. */
  | { readonly rule: "loop" | "early" | "against" }
  /** Nothing fits the gap next door, or nothing but the shapes `lacking`. */
  | { readonly rule: "deadEnd"; readonly square: Square; readonly lacking: readonly Mask[] }
  | Shortfall
  /** Some pieces are `forced`, and then no piece is left for a gap, or the whole board falls short. */
  | { readonly rule: "trial"; readonly forced: readonly Finding[]; readonly end: Finding | Shortfall };

interface Exclusion {
  readonly mask: Mask;
  readonly because: Consequence;
}

/** A piece that must go on a square. Its mask is 0 if none can. */
export interface Finding extends Placing {
  /** The other pieces that fit there and are in the tray, and why each will not do. */
  readonly excluded: readonly Exclusion[];
  /** If it is found because the tray's pieces of its shape have only so many places to go: all of those. */
  readonly homes?: readonly Square[];
}

export class Reasoner {
  private readonly survey: Survey;

  constructor(readonly workboard: Workboard) {
    this.survey = new Survey(workboard, AT_A_GLANCE);
  }

  /** The first piece that reasoning of one depth settles, looking at the gaps in the order given. */
  find(depth: Depth, gaps: readonly Square[] = this.workboard.gaps()): Finding | undefined {
    for (const square of gaps) {
      const finding = this.settle(square, depth);
      if (finding) return finding;
    }
    return depth === BY_SURVEY ? this.byElimination() : undefined;
  }

  /** What must go in a gap, unless more than one piece might. */
  settle(square: Square, depth: Depth): Finding | undefined {
    const excluded: Exclusion[] = [];
    const shapes = this.workboard.fitting(square) & this.shapesAt(depth);
    // The last shape standing is not looked into: if it fails as well, the next steps will show that.
    const sole = (shapes & (shapes - 1)) === 0;
    let found = 0;
    for (const mask of PIPES) {
      if (!(shapes & (1 << mask))) continue;
      const because = this.consequence(square, mask, sole ? BY_SHAPE : depth);
      if (because) excluded.push({ mask, because });
      else if (found) return undefined;
      else found = mask;
    }
    return { square, mask: this.workboard.stock[found] > 0 ? found : 0, excluded };
  }

  /** The shapes that might go in a gap. */
  choices(square: Square, depth: Depth): Mask[] {
    const { workboard } = this;
    return masksIn(workboard.fitting(square) & workboard.inStock).filter(
      (mask) => !this.consequence(square, mask, depth),
    );
  }

  /** The plainest thing to go wrong with a piece that fits, as far as reasoning of some depth can see. */
  consequence(square: Square, mask: Mask, depth: Depth): Consequence | undefined {
    const { workboard } = this;
    const count = workboard.laid.length;
    workboard.lay(square, mask);
    const found =
      this.misjoin(square) ??
      this.deadEnd(square, depth) ??
      (depth >= BY_SURVEY ? this.survey.shortfall() : undefined) ??
      (depth >= BY_TRIAL ? this.trial(square) : undefined);
    workboard.rewind(count);
    return found;
  }

  /** What is wrong with the runs of pipe through a square, if anything. */
  misjoin(square: Square): Consequence | undefined {
    const mask = this.workboard.masks[square];
    if (mask !== CROSS) return this.misjoinAlong(square, firstSide(mask) as Side);
    return this.misjoinAlong(square, NORTH) ?? this.misjoinAlong(square, EAST);
  }

  private misjoinAlong(square: Square, side: Side): Consequence | undefined {
    const { workboard } = this;
    const one = workboard.follow(square, side);
    if (one.end === "loop") return { rule: "loop" };
    const other = workboard.follow(square, exitOf(workboard.masks[square], side));
    if ((one.onward || other.backward) && (one.backward || other.onward)) return { rule: "against" };
    const finished = typeof one.end === "string" && typeof other.end === "string";
    return finished && one.length + other.length + 1 < workboard.lineLength ? { rule: "early" } : undefined;
  }

  private deadEnd(laid: Square, depth: Depth): Consequence | undefined {
    const { workboard } = this;
    for (let edge = 0; edge < SIDES.length; edge++) {
      const square = workboard.facing[laid * 4 + edge];
      if (square === NOWHERE || !workboard.isGap(square)) continue;
      const fitting = workboard.fitting(square);
      if (!(fitting & this.shapesAt(depth))) return { rule: "deadEnd", square, lacking: masksIn(fitting & TWO_ENDED) };
    }
    return undefined;
  }

  /** Follows the pieces that one just laid forces next to it. The caller lifts them again. */
  private trial(supposed: Square): Consequence | undefined {
    const { workboard } = this;
    const forced: Finding[] = [];
    const near: Square[] = [];
    for (let last = supposed; forced.length < MOST_FOLLOWED; ) {
      for (let edge = 0; edge < SIDES.length; edge++) near.unshift(workboard.facing[last * 4 + edge]);
      const finding = this.find(
        BY_TRAY,
        near.filter((square) => workboard.isGap(square)),
      );
      if (!finding) break;
      if (!finding.mask) return { rule: "trial", forced, end: finding };
      forced.push(finding);
      workboard.lay(finding.square, finding.mask);
      last = finding.square;
    }
    // Most trials come to nothing, so the board is surveyed at the end, and only then for how soon the fault shows.
    let shortest: Consequence | undefined;
    for (let count = forced.length; count > 0; count--) {
      const end = this.survey.shortfall();
      if (!end) break;
      shortest = { rule: "trial", forced: forced.slice(0, count), end };
      workboard.rewind(workboard.laid.length - 1);
    }
    return shortest;
  }

  /** A piece that has nowhere else to go. */
  byElimination(): Finding | undefined {
    const last = this.survey.lastHomes();
    return last && { ...last, square: last.homes[0], excluded: [] };
  }

  /** Going by shape alone, a player takes the tray to have every straight and elbow. */
  private shapesAt(depth: Depth): Shapes {
    return depth === BY_SHAPE ? this.workboard.inStock | TWO_ENDED : this.workboard.inStock;
  }
}

/** The least depth of reasoning that found each piece, in the order that they were found. */
export type DepthsUsed = Depth[];

/**
 * Lays one piece, or all those of one look round the board that go by shape, with the least reasoning that finds any.
 * Returns "stuck" if there are none to find, and "impossible" if the board turns out to have no solution.
 */
export function reasonOnce(reasoner: Reasoner, deepest: Depth, effort: DepthsUsed): "laid" | "stuck" | "impossible" {
  const { workboard } = reasoner;
  const gaps = workboard.gaps();
  const before = effort.length;
  const follow = ({ square, mask }: Finding, depth: Depth) => {
    workboard.lay(square, mask);
    effort.push(depth);
  };
  for (const square of gaps) {
    const finding = reasoner.settle(square, BY_SHAPE);
    if (finding?.mask === 0) return "impossible";
    if (finding) follow(finding, BY_SHAPE);
  }
  for (let depth = BY_TRAY; depth <= deepest && effort.length === before; depth++) {
    const finding = reasoner.find(depth, gaps);
    if (finding?.mask === 0) return "impossible";
    if (finding) follow(finding, depth);
  }
  return effort.length > before ? "laid" : "stuck";
}

export function difficultyOfEffort(effort: DepthsUsed): RouteDifficulty {
  return effort.includes(BY_TRIAL) ? "hard" : effort.includes(BY_SURVEY) ? "medium" : "easy";
}

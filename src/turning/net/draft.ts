import type { Random } from "../../pipes/random.ts";
import type { Work } from "../../pipes/work.ts";
import type { Difficulty, NetDifficulty } from "../board.ts";
import type { Graph } from "./graph.ts";
import { mend, type Tree } from "./mend.ts";
import { Notes } from "./notes.ts";
import { Patch } from "./patch.ts";
import { ponder, reason, reasoningProgress, STRIDE } from "./reason.ts";

/** Each pass leaves few of the sticking points, so a draft that needs more than this is going in circles. */
const MOST_PASSES = 12;
const LEFT_AFTER_A_PASS = 0.4;
/** How many tiles round a sticking point are looked at. Each pass looks at four times as many. */
const FIRST_PATCH = 24;
/** How many places are mended between pauses. */
const MENDS = 8;

/** Where solved boards of one outline are mended, one after another, until reasoning solves them. */
export class NetDraft implements Tree {
  readonly tiles: Uint8Array;
  readonly patch: Patch;
  private readonly notes: Notes;
  private second?: Patch;
  private mostEffort = Number.POSITIVE_INFINITY;

  /** `count` is how many tiles are not holes. */
  constructor(
    readonly graph: Graph,
    readonly count: number,
    readonly random: Random,
  ) {
    this.tiles = new Uint8Array(graph.sides.length);
    this.notes = new Notes(graph);
    this.patch = new Patch(this.notes);
  }

  /** Only hardening needs this. */
  get secondPatch(): Patch {
    this.second ??= new Patch(this.notes);
    return this.second;
  }

  /** Gives the work from now on so much effort. When that is spent, mending and hardening give up. */
  allow(effort: number): void {
    this.mostEffort = this.effort + effort;
  }

  get isSpent(): boolean {
    return this.effort >= this.mostEffort;
  }

  private get effort(): number {
    return this.notes.effort + this.patch.effort + (this.second?.effort ?? 0);
  }

  /** Mends `tiles` until reasoning within a limit solves them. Returns the grade, or nothing if they would not mend. */
  *finish(limit: Difficulty): Work<NetDifficulty | undefined> {
    for (let passes = 0; passes < MOST_PASSES; passes++) {
      const pass = this.pass(limit, passes);
      let step = pass.next();
      // How many passes it will take is not known, so each counts for a share of what is left.
      for (; !step.done; step = pass.next()) yield 1 - LEFT_AFTER_A_PASS ** (passes + step.value);
      if (step.value || this.isSpent) return step.value;
    }
    return undefined;
  }

  /** Returns the grade if the solver never sticks, and otherwise mends the tree wherever it does. */
  private *pass(limit: Difficulty, passes: number): Work<NetDifficulty | undefined> {
    const { notes } = this;
    const grade = yield* reason(notes.start(this.tiles, this.count, true), limit);
    let square = notes.nextUnsettled(0);
    if (square === notes.size) return grade;
    const answers = this.tiles.slice();
    for (let steps = 1; square < notes.size; square = notes.nextUnsettled(square), steps++) {
      const stuck = !ponder(notes, square, limit);
      if (stuck) {
        this.patch.open(square, FIRST_PATCH << (2 * passes));
        // Given the answer, the solver goes on to find every such place.
        notes.fix(square, this.graph.sides[square], answers[square]);
      }
      while (notes.follow(STRIDE)) yield reasoningProgress(notes);
      if (stuck && !this.isSpent) mend(this, limit, passes);
      if (steps % MENDS === 0) yield reasoningProgress(notes);
    }
    return undefined;
  }
}

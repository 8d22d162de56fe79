import type { Square } from "../../pipes/grid.ts";
import { LOW } from "../../pipes/port.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Notes } from "./notes.ts";
import { AGREED, isSettled, knownSides, turnsOf, type Ways } from "./ways.ts";

/** A point in the reasoning. The times of a trial are fractions, just before the change that it led to. */
export interface ReasoningTime {
  readonly time: number;
  /** All the changes of the trial that it is in, the supposition first. */
  readonly trial?: readonly Deduction[];
}

/** A tile losing some of its ways. */
export interface Deduction extends ReasoningTime {
  readonly square: Square;
  readonly before: Ways;
  readonly after: Ways;
}

/** What some notes knew at each moment, with the suppositions that they have since taken back. */
export class Deductions {
  private readonly trials = new Map<number, Deduction[]>();
  /** For each tile its last change, and for each change the one before it on the same tile, or -1. */
  private readonly last: Int32Array;
  private readonly previous: number[] = [];

  /** It must be made before the notes reason, and they must not be rewound after that. */
  constructor(readonly notes: Notes) {
    this.last = new Int32Array(notes.ways.length).fill(-1);
    notes.onRefuted = (mark) => this.trials.set(mark, trialFrom(notes, mark));
  }

  /** The changes that have settled a tile since this was last asked, in order. */
  *settlements(): Generator<Deduction> {
    const { notes, last, previous } = this;
    const first = previous.length;
    for (let time = first; time < notes.changes; time++) {
      const [square] = notes.changeAt(time);
      previous.push(last[square]);
      last[square] = time;
    }
    for (let time = first; time < previous.length; time++) {
      const [square, before] = notes.changeAt(time);
      const after = notes.ways[square];
      if (last[square] === time && isSettled(after)) yield { square, time, before, after };
    }
  }

  /** A tile's changes before a moment, in order. */
  changesOf(square: Square, { time: until, trial = [] }: ReasoningTime): Deduction[] {
    const changes: Deduction[] = [];
    for (let time = this.last[square], after = this.notes.ways[square]; time >= 0; time = this.previous[time]) {
      const [, before] = this.notes.changeAt(time);
      changes.unshift({ square, time, before, after });
      after = before;
    }
    const supposed = trial.filter((change) => change.square === square);
    return [...changes, ...supposed].filter(({ time }) => time < until);
  }

  everyWayOf(square: Square): Ways {
    return turnsOf(this.notes.tiles[square], this.notes.graph.sides[square]);
  }

  waysOf(square: Square, moment: ReasoningTime): Ways {
    return this.changesOf(square, moment).at(-1)?.after ?? this.everyWayOf(square);
  }

  /** The limbs that a tile was certain to have. */
  limbsOf(square: Square, moment: ReasoningTime): Mask {
    return AGREED[this.waysOf(square, moment)] & LOW;
  }

  /** The change before a moment by which all of some sides of a tile were known, if they were. */
  knowing(square: Square, sides: Mask, moment: ReasoningTime): Deduction | undefined {
    return this.changesOf(square, moment).find(({ after }) => (knownSides(after) & sides) === sides);
  }

  /** The trial that a change came of, if it came of one. */
  trialFor({ time }: Deduction): readonly Deduction[] | undefined {
    return this.trials.get(time);
  }
}

function trialFrom(notes: Notes, mark: number): Deduction[] {
  const trial: Deduction[] = [];
  const later = new Map<Square, Ways>();
  for (let at = notes.changes - 1; at >= mark; at--) {
    const [square, before] = notes.changeAt(at);
    const time = mark - 1 + (at - mark + 1) / (notes.changes - mark + 2);
    trial.unshift({ square, time, before, after: later.get(square) ?? notes.ways[square], trial });
    later.set(square, before);
  }
  return trial;
}

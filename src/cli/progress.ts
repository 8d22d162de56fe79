import { clamp } from "../pipes/clamp.ts";
import type { Work } from "../pipes/work.ts";
import { EXIT, Failure } from "./failure.ts";
import { clearStatus, showStatus } from "./output.ts";

/** Both in milliseconds. Work that is over before anyone could wonder about it shows nothing. */
const PATIENCE = 400;
const REDRAW = 100;
const BAR = 20;

/** Runs several pieces of work in turn, under one progress bar and one time limit. */
export class Driver {
  private readonly deadline: number;
  private barDue = performance.now() + PATIENCE;
  private finished = 0;

  constructor(
    private readonly label: string,
    private readonly pieces: number,
    private readonly seconds = Number.POSITIVE_INFINITY,
  ) {
    this.deadline = performance.now() + seconds * 1000;
  }

  run<Result>(work: Work<Result>): Result {
    let step: IteratorResult<number, Result> = { value: 0 };
    for (; !step.done; step = work.next()) this.pause(step.value);
    if (++this.finished >= this.pieces) clearStatus();
    return step.value;
  }

  /** Cheap enough to call as often as the work pauses. `done` runs from 0 to 1 for the piece in hand. */
  private pause(done: number): void {
    const now = performance.now();
    if (now >= this.deadline) {
      throw new Failure(`Gave up at the time limit of ${this.seconds} s. Allow longer with --timeout.`, EXIT.gaveUp);
    }
    if (now < this.barDue) return;
    this.barDue = now + REDRAW;
    const share = clamp((this.finished + done) / this.pieces, 0, 1);
    showStatus(`${this.label} [${"=".repeat(Math.round(share * BAR)).padEnd(BAR)}] ${Math.floor(share * 100)}%`);
  }
}

import type { Work } from "../pipes/work.ts";
import { EXIT, Failure } from "./failure.ts";

/** Both in milliseconds. Work that is over before anyone could wonder about it shows nothing. */
const PATIENCE = 400;
const REDRAW = 100;
const BAR = 20;

/** A one-line bar on standard error, if that is a terminal. Clear it before printing anything. */
export class Progress {
  private due = performance.now() + PATIENCE;
  private showing = false;

  constructor(private readonly label: string) {}

  /** Cheap enough to call as often as the work pauses. `done` runs from 0 to 1. */
  show(done: number): void {
    if (performance.now() < this.due || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.due = performance.now() + REDRAW;
    this.showing = true;
    const share = Math.min(1, Math.max(0, done));
    const line = `${this.label} [${"=".repeat(Math.round(share * BAR)).padEnd(BAR)}] ${Math.floor(share * 100)}%`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.showing) process.stderr.write("\r\x1b[K");
    this.showing = false;
  }
}

/** Runs several pieces of work in turn, under one progress bar and one time limit. */
export class Driver {
  private readonly progress: Progress;
  private readonly deadline: number;
  private finished = 0;

  constructor(
    label: string,
    private readonly pieces: number,
    private readonly seconds = Number.POSITIVE_INFINITY,
  ) {
    this.progress = new Progress(label);
    this.deadline = performance.now() + seconds * 1000;
  }

  /** The bar is gone by the time this returns or throws. */
  run<Result>(work: Work<Result>): Result {
    try {
      while (performance.now() < this.deadline) {
        const step = work.next();
        if (step.done) return step.value;
        this.progress.show((this.finished + step.value) / this.pieces);
      }
      throw new Failure(`Gave up at the time limit of ${this.seconds} s. Allow longer with --timeout.`, EXIT.gaveUp);
    } finally {
      this.finished++;
      this.progress.clear();
    }
  }
}

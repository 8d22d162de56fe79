import type { Work } from "../pipes/work.ts";
import type { Host } from "./host.ts";

/** Milliseconds. The first slice is long enough that a small board is ready at once; the rest leave room for frames. */
const FIRST_SLICE = 12;
const SLICE = 6;

export interface Errand<Result> {
  done(result: Result): void;
  progress?(fraction: number): void;
  /** If given, the work is dropped after PATIENCE and this is called instead. */
  gaveUp?(): void;
}

const PATIENCE = 30_000;

/** Runs long work a slice at a time, so that the game never freezes. */
export class BackgroundTasks {
  private batch = 0;
  /** When the slice in hand ends. Work begun by the end of other work gets only what is left of it. */
  private until?: number;

  constructor(
    private readonly host: Host,
    private readonly changed: () => void,
  ) {}

  run<Result>(work: Work<Result>, errand: Errand<Result>): void {
    const { host, batch } = this;
    const began = host.clock();
    const slice = (length: number): void => {
      const outer = this.until;
      const until = outer ?? host.clock() + length;
      let step = work.next();
      while (!step.done && host.clock() < until) step = work.next();
      if (step.done) {
        this.until = until;
        errand.done(step.value);
        this.until = outer;
      } else if (errand.gaveUp && until - began > PATIENCE) errand.gaveUp();
      else {
        errand.progress?.(step.value);
        host.later(resume, 0);
      }
    };
    const resume = (): void => {
      if (batch !== this.batch) return;
      slice(SLICE);
      this.changed();
    };
    if (began < (this.until ?? Number.POSITIVE_INFINITY)) slice(FIRST_SLICE);
    else host.later(resume, 0);
  }

  cancelAll(): void {
    this.batch++;
  }
}

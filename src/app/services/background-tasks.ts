import type { Work } from "../../pipes/work.ts";
import type { Host } from "./host.ts";

/** Milliseconds. The first slice is long enough that a small board is ready at once; the rest leave room for frames. */
const FIRST_SLICE = 12;
const SLICE = 6;
const TIME_LIMIT = 30_000;

/** What to do as a piece of work goes on, and when it ends. */
export interface TaskHandlers<Result> {
  done(result: Result): void;
  progress?(fraction: number): void;
  /** If given, the work is dropped after TIME_LIMIT and this is called instead. */
  gaveUp?(): void;
  /** The work threw. Whoever waits for it must not wait for ever. */
  failed(error: unknown): void;
}

interface Task<Result> {
  readonly work: Work<Result>;
  readonly handlers: TaskHandlers<Result>;
  readonly began: number;
}

/** Runs long work a slice at a time, so that the game never freezes. */
export class BackgroundTasks {
  /** How many times `cancelAll` has been called. A task runs only while this stays as it was. */
  private cancelled = 0;
  /** When the current slice ends. Work begun by the end of other work gets only what is left of it. */
  private until?: number;

  constructor(private readonly host: Host) {}

  /** Begins at once, so short work is done when this returns. */
  run<Result>(work: Work<Result>, handlers: TaskHandlers<Result>): void {
    const task = { work, handlers, began: this.host.clock() };
    if (task.began < (this.until ?? Number.POSITIVE_INFINITY)) this.slice(task, FIRST_SLICE);
    else this.schedule(task);
  }

  /** Begins once the face has drawn. */
  runLater<Result>(work: Work<Result>, handlers: TaskHandlers<Result>): void {
    this.schedule({ work, handlers, began: this.host.clock() });
  }

  cancelAll(): void {
    this.cancelled++;
  }

  private schedule<Result>(task: Task<Result>): void {
    const { host, cancelled } = this;
    host.later(() => {
      if (cancelled !== this.cancelled) return;
      // Work that shows no progress changes nothing until it ends.
      if (this.slice(task, SLICE) || task.handlers.progress) host.wake();
    }, 0);
  }

  /** Returns whether the task has ended. */
  private slice<Result>(task: Task<Result>, length: number): boolean {
    const { work, handlers, began } = task;
    const outer = this.until;
    const until = outer ?? this.host.clock() + length;
    let step: IteratorResult<number, Result>;
    try {
      do step = work.next();
      while (!step.done && this.host.clock() < until);
    } catch (error) {
      handlers.failed(error);
      return true;
    }
    if (step.done) {
      this.until = until;
      handlers.done(step.value);
      this.until = outer;
    } else if (handlers.gaveUp && until - began > TIME_LIMIT) handlers.gaveUp();
    else {
      handlers.progress?.(step.value);
      this.schedule(task);
      return false;
    }
    return true;
  }
}

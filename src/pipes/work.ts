/**
 * A long computation that pauses every millisecond or so, yielding how far along it is, from 0 to 1. The core has no
 * clock: whoever drives the work decides when to draw a frame, show progress or give up.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Drives work to its end without a break. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Some work as a part of a larger job, whose progress it takes `from` one point `to` another. */
export function* partOf<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield from + (to - from) * step.value;
  return step.value;
}

/** Gives up after so many steps. Steps are counted, not seconds, so it ends the same way on every machine. */
export function finishWithin<Result>(steps: number, work: Work<Result>): Result | undefined {
  for (let left = steps; left > 0; left--) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** Some work that is dropped, and gives nothing, as soon as it is no longer `wanted`. */
export function* whileWanted<Result>(work: Work<Result>, wanted: () => boolean): Work<Result | undefined> {
  while (wanted()) {
    const step = work.next();
    if (step.done) return step.value;
    yield step.value;
  }
  return undefined;
}

// Reads Chromium's own trace. Times are the main thread's CPU time, which other programs disturb less than the clock.
import type { Tab } from "./tab.ts";

/** Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** Every way in to the page's code. Layout and garbage collection that the code sets off fall inside these. */
const SCRIPT = /^(FunctionCall|EventDispatch|TimerFire|FireAnimationFrame|RunMicrotasks|EvaluateScript|v8\.evaluateM)/;
const TASK = /^RunTask$/;

/** What the page's main thread does during `play`, in order, up to any `console.timeStamp` that it calls. */
export async function traced({ page }: Tab, play: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The tab has no browser.");
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(undefined, { categories });
  await play();
  await page.evaluate(() => console.timeStamp("here"));
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [mark] = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  if (!mark) throw new Error("The trace does not show the page's thread.");
  return events
    .filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > 0 && ts < mark.ts)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
}

/** The events of a kind that are not inside another of that kind. */
function outermost(events: readonly TraceEvent[], kind: RegExp): TraceEvent[] {
  let end = 0;
  return events.filter(({ name, ts, dur = 0 }) => {
    if (!kind.test(name) || ts < end) return false;
    end = ts + dur;
    return true;
  });
}

/** Milliseconds of each task. */
export function tasksOf(events: readonly TraceEvent[]): number[] {
  return outermost(events, TASK).map(({ tdur = 0 }) => tdur / 1000);
}

/**
 * Each frame's time, with the milliseconds of script and of all work since the frame before: input, timers and
 * microtasks count as well as drawing. Frames that ran no script are left out, so that they flatter nothing.
 */
export function framesOf(events: readonly TraceEvent[]) {
  const frames = events
    .filter(({ name }) => name === "Commit")
    .map(({ ts }) => ({ at: ts / 1000, script: 0, work: 0 }));
  for (const [cost, kind] of [["script", SCRIPT] as const, ["work", TASK] as const]) {
    for (const { ts, tdur = 0 } of outermost(events, kind)) {
      const frame = frames.find(({ at }) => at >= ts / 1000);
      if (frame) frame[cost] += tdur / 1000;
    }
  }
  const scripted = frames.filter(({ script }) => script > 0);
  if (scripted.length === 0) throw new Error("The trace shows no frames.");
  return scripted;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

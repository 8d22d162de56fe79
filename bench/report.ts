/** Prints one figure beside its bound, and fails the run if it is on the wrong side. */
export function report(name: string, value: number, unit: string, bound: { atMost?: number; atLeast?: number } = {}) {
  const { atMost = Number.POSITIVE_INFINITY, atLeast = Number.NEGATIVE_INFINITY } = bound;
  const holds = value <= atMost && value >= atLeast;
  const limits = Object.entries(bound).map(([kind, limit]) => `${kind === "atMost" ? "at most" : "at least"} ${limit}`);
  const verdict = limits.length > 0 ? `  (${limits.join(", ")}: ${holds ? "ok" : "MISSED"})` : "";
  console.log(`${name.padEnd(64)} ${String(Number(value.toPrecision(3))).padStart(7)} ${unit}${verdict}`);
  if (!holds) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Milliseconds that a call takes. */
export function timed(call: () => unknown): number {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** In milliseconds, and of this process alone, so that a busy machine does not count against it. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of processor time that a call takes, on all threads, so that neither a free core nor a busy one counts. */
export function cpuTimed(call: () => unknown): number {
  const start = processorTime();
  call();
  return processorTime() - start;
}

/** Tells whether any of some values differs from when it was last asked. */
export function watch(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.length !== last.length || values.some((value, index) => value !== last[index]);
    last = values;
    return changed;
  };
}

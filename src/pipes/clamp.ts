/** The nearest to `value` from `least` to `most`. If those two are the wrong way round, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

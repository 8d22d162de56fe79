export const TICKS_PER_SECOND = 120;

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function secondsOf(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}

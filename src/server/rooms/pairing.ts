export interface Waiter {
  readonly player: string;
  readonly rating: number;
  /** When they began to wait, in milliseconds. */
  readonly since: number;
}

/** How far apart two ratings may be at once, and how much further for each second that the longer has waited. */
const WINDOW = { first: 100, perSecond: 250 };
/** After this, any rival is better than none. */
const ANYONE_SECONDS = 2;

/** Pairs those who are waiting. Whoever has waited longest chooses first, and takes the nearest rating in their window. */
export function pairsOf<One extends Waiter>(waiting: readonly One[], now: number): [One, One][] {
  const left = waiting.toSorted((one, other) => one.since - other.since);
  const pairs: [One, One][] = [];
  for (let one = left.shift(); one; one = left.shift()) {
    const seconds = (now - one.since) / 1000;
    let window = seconds >= ANYONE_SECONDS ? Number.POSITIVE_INFINITY : WINDOW.first + WINDOW.perSecond * seconds;
    let nearest = -1;
    for (const [index, other] of left.entries()) {
      const gap = Math.abs(other.rating - one.rating);
      if (other.player !== one.player && gap < window) [nearest, window] = [index, gap];
    }
    if (nearest >= 0) pairs.push([one, left.splice(nearest, 1)[0]]);
  }
  return pairs;
}

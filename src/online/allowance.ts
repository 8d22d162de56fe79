/** A token bucket: so much a second, and no more than `burst` at once. It makes no promise and sets no timer. */
export class Allowance {
  private left = Number.POSITIVE_INFINITY;
  private at = 0;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Whether there was so much to spend, at a time in seconds. */
  spend(amount: number, now: number): boolean {
    this.left = Math.min(this.burst, this.left + (now - this.at) * this.perSecond);
    this.at = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}

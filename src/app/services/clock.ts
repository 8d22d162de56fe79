import { TICKS_PER_SECOND } from "../../pipes/ticks.ts";

/** Milliseconds. A longer gap is a stall, and the player should not pay for it. */
const LONGEST_STALL = 250;

/** The bank counts millionths of a tick. Whole numbers add up the same however the frames fall. */
const TICK = 1_000_000;

/** Something that time passes for: a game being played, a replay being watched, or the bot behind the title. */
export interface Running {
  /** Per cent of real time. */
  readonly speed: number;
  /** Milliseconds until time alone changes what shows: 0 while water runs, infinite when nothing will. */
  readonly idleFor: number;
  advance(ticks: number): void;
}

/** Banks real time and spends it in whole ticks. */
export class Clock {
  private last?: number;
  private bank = 0;

  /** How far it is to the next tick, from 0 to 1, for drawing between ticks. */
  get fraction(): number {
    return this.bank / TICK;
  }

  /** Gives something the ticks that have fallen due by `now`. No time is banked while it has no use for any. */
  run(running: Running, now: number): void {
    const { speed, idleFor } = running;
    if (idleFor === Number.POSITIVE_INFINITY) {
      this.stop();
      return;
    }
    const ticks = this.spend(now, speed, idleFor);
    if (ticks > 0) running.advance(ticks);
  }

  /**
   * The ticks that have fallen due by `now`, in milliseconds. `speed` is in per cent, and `idleFor` is how long the game
   * meant to be left alone, which is no stall.
   */
  spend(now: number, speed = 100, idleFor = 0): number {
    const tenths = Math.round(now * 10);
    const elapsed = Math.min(tenths - (this.last ?? tenths), Math.round((LONGEST_STALL + idleFor) * 10));
    this.last = tenths;
    this.bank += Math.max(0, elapsed) * TICKS_PER_SECOND * speed;
    const ticks = Math.floor(this.bank / TICK);
    this.bank -= ticks * TICK;
    return ticks;
  }

  /** Time from here to the next `spend` does not count. */
  stop(): void {
    this.last = undefined;
  }

  /** The same, and no part of a tick is carried over. */
  reset(): void {
    this.stop();
    this.bank = 0;
  }
}

/** Something that is shown once a game is over, such as the water running through a solved board. It changes no result. */
export class Encore implements Running {
  readonly speed = 100;
  private tick = 0;

  constructor(readonly ticks: number) {}

  /** From 0 to 1. */
  get progress(): number {
    return this.tick >= this.ticks ? 1 : this.tick / this.ticks;
  }

  get idleFor(): number {
    return this.progress < 1 ? 0 : Number.POSITIVE_INFINITY;
  }

  advance(ticks: number): void {
    this.tick += ticks;
  }
}

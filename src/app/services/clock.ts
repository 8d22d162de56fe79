import { clamp } from "../../pipes/clamp.ts";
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
  private running?: Running;
  /** When it last ran, in tenths of a millisecond. */
  private last?: number;
  private bank = 0;

  /** How far it is to the next tick, from 0 to 1, for drawing between ticks. */
  get fraction(): number {
    return this.bank / TICK;
  }

  /** Gives something the ticks that have fallen due by `now`, in milliseconds. Nothing carries over from another. */
  run(running: Running | undefined, now: number): void {
    if (running !== this.running) [this.running, this.last, this.bank] = [running, undefined, 0];
    if (!running) return;
    const { idleFor, speed } = running;
    const tenths = Math.round(now * 10);
    const since = this.last ?? tenths;
    // No time is banked while there is no use for any.
    this.last = idleFor === Number.POSITIVE_INFINITY ? undefined : tenths;
    if (this.last === undefined) return;
    // The time for which it meant to be left alone is no stall.
    const elapsed = clamp(tenths - since, 0, Math.round((LONGEST_STALL + idleFor) * 10));
    this.bank += elapsed * TICKS_PER_SECOND * speed;
    const ticks = Math.floor(this.bank / TICK);
    this.bank -= ticks * TICK;
    if (ticks > 0) running.advance(ticks);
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

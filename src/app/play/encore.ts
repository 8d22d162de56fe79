import type { Running } from "../services/clock.ts";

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

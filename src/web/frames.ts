import type { App } from "../app/app.ts";

/** Work that can wait a few frames: words, names, sounds, saves. */
export type Chore = () => void;

/** What a frame is for. */
interface Picture {
  /** Takes in what has happened since the last frame. Returns whether that has given this one enough to do. */
  prepare(now: number): boolean;
  /** Returns whether the next frame would look different even if the game stood still. */
  paint(now: number): boolean;
}

/** Milliseconds into a frame after which it starts no second chore. */
const SPARE = 0.6;

/**
 * Runs the game and paints it, asking the browser for a frame only when the last one would be out of date. The frame
 * that shows a move has the rule and the drawing to do, so all else that follows from it is spread over the next ones.
 */
export class Frames {
  /** Whether a frame is on its way, or under way. */
  private due = false;
  private alarm?: number;
  private readonly chores = new Set<Chore>();
  /** Whether the last frame left its chores undone. No two in a row do. */
  private putOff = false;

  constructor(
    private readonly app: App,
    private readonly picture: Picture,
  ) {}

  /** Asks for a frame, and for any chore to be done in one that has time. One that is waiting already is done once. */
  readonly wake = (chore?: Chore): void => {
    if (chore) this.chores.add(chore);
    if (this.due || document.hidden) return;
    this.due = true;
    clearTimeout(this.alarm);
    requestAnimationFrame(() => this.run());
  };

  /** Does a chore now if the page is at rest, and otherwise in a frame that has time. */
  whenSpare(chore: Chore): void {
    if (this.due && !document.hidden) this.chores.add(chore);
    else chore();
  }

  private run(): void {
    const { app, picture } = this;
    const now = performance.now();
    let moving: boolean;
    this.due = true;
    try {
      app.update();
      this.putOff = picture.prepare(now) && !this.putOff;
      // A chore may fit the board afresh, which wipes the canvas, so chores come before the painting.
      if (!this.putOff) this.doChores(now + SPARE);
      moving = picture.paint(now);
    } finally {
      this.due = false;
    }
    const { idleFor } = app;
    if (moving || idleFor === 0 || this.chores.size > 0) this.wake();
    else if (idleFor < Number.POSITIVE_INFINITY) this.alarm = setTimeout(() => this.run(), idleFor);
  }

  private doChores(until: number): void {
    for (const chore of this.chores) {
      this.chores.delete(chore);
      chore();
      if (performance.now() > until) return;
    }
  }
}

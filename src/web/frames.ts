import type { App } from "../app/app.ts";

/** Runs the game and paints it, asking the browser for a frame only when the last one would be out of date. */
export class Frames {
  private asked = false;
  private alarm?: number;

  /** `paint` returns whether its picture is still moving. */
  constructor(
    private readonly app: App,
    private readonly paint: (now: number) => boolean,
  ) {}

  readonly wake = (): void => {
    if (this.asked || document.hidden) return;
    this.asked = true;
    requestAnimationFrame(() => {
      this.asked = false;
      this.run();
    });
  };

  private run(): void {
    const { app } = this;
    clearTimeout(this.alarm);
    app.update();
    const moving = this.paint(performance.now());
    const { rest } = app;
    if (moving || rest === 0) this.wake();
    else if (rest < Number.POSITIVE_INFINITY) this.alarm = setTimeout(() => this.run(), rest);
  }
}

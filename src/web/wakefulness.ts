import type { App } from "../app/app.ts";

/** Milliseconds with no input after which the player is taken to have walked away. */
const ABANDONED = 600_000;

/** Keeps the screen from dimming over a game or a replay, where a player may think or watch for minutes. */
export class Wakefulness {
  private lock?: Promise<WakeLockSentinel | undefined>;
  private timer?: number;

  constructor(private readonly app: App) {
    // The browser lets go of the lock when the tab is hidden, so it has to be asked for again.
    document.addEventListener("visibilitychange", () => this.update());
  }

  /** To be called after each change. */
  update(): void {
    const { kind } = this.app.screen;
    clearTimeout(this.timer);
    if (!document.hidden && (kind === "play" || kind === "replay")) this.hold();
    else this.release();
  }

  private hold(): void {
    // It is refused on a low battery, and missing on plain http.
    this.lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    this.timer = setTimeout(() => (this.app.idleFor === 0 ? this.hold() : this.release()), ABANDONED);
  }

  private release(): void {
    void this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }
}

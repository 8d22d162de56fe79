import type { App } from "../../app/app.ts";

/** Milliseconds. */
const REPEAT_AFTER = 240;
const REPEAT_EVERY = 80;

/** A keyboard repeats only the last key pressed, so one player's press would stop the other's cursor. This repeats each. */
export function repeatHeldKeys(app: App): void {
  const timers = new Map<string, number>();
  const release = (code: string) => {
    clearTimeout(timers.get(code));
    timers.delete(code);
  };
  const hold = ({ key, code }: Pick<KeyboardEvent, "key" | "code">, wait: number) => {
    const again = () => {
      if (!app.presses.seated.playing) return release(code);
      app.presses.key({ key, code, repeat: true, at: performance.now() });
      hold({ key, code }, REPEAT_EVERY);
    };
    release(code);
    timers.set(code, window.setTimeout(again, wait));
  };
  const press = (event: KeyboardEvent) => {
    // A Mac reports no release for a key that was pressed with Command.
    if (!app.presses.seated.playing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.repeat) hold(event, REPEAT_AFTER);
    else if (timers.has(event.code)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener("keydown", press, true);
  addEventListener("keyup", ({ code }) => release(code));
}

import type { App } from "../../app/app.ts";
import type { Action } from "../../app/controls/keys.ts";

/** CSS pixels for each press. */
const SCROLLS: Partial<Record<Action, number>> = { up: -48, down: 48 };

/** A page with nothing to choose between is for reading, so up and down scroll it. Any other action goes to `act`. */
export function withReading(app: App, act: (action: Action) => void): (action: Action) => void {
  return (action) => {
    const by = app.menu?.items.length === 1 && SCROLLS[action];
    if (by) document.querySelector(".menu")?.scrollBy(0, by);
    else act(action);
  };
}

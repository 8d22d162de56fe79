import type { App } from "../../app/app.ts";
import type { Action } from "../../app/controls/keys.ts";
import { finishNumber, isInside, isTyping } from "./target.ts";

/** Chromium alone can say what each key types before any is pressed. */
interface KnowsLayout {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Keys that a menu's one line of text has no use for. */
const LEAVES_LINE = ["Enter", "ArrowUp", "ArrowDown"];

export function listenToKeys(app: App, act: (action: Action) => void): void {
  addEventListener("keydown", (event) => {
    // Autofill sends key events that have no key.
    const { key = "", code, shiftKey: shift, repeat, timeStamp: at } = event;
    const forMenu = key === "Escape" || (isInside(event, ".entry") && LEAVES_LINE.includes(key));
    // An input method uses those keys to choose its characters.
    const typing = isTyping() && (!forMenu || event.isComposing);
    // AltGr types signs such as ? and +, and on Windows comes as Ctrl with Alt.
    const graphic = key !== "" && event.getModifierState("AltGraph");
    if (typing || (event.altKey && !graphic)) return;
    if (key === "Escape") finishNumber();
    const action = app.presses.key({
      key,
      code,
      shift,
      ctrl: (event.ctrlKey || event.metaKey) && !graphic,
      repeat,
      at,
    });
    const pressesButton = isInside(event, ".play button, .editor button, .own") && (key === " " || key === "Enter");
    if (!action || (pressesButton && action !== "spent")) return;
    event.preventDefault();
    app.faceState.usingKeys = true;
    if (action !== "spent") act(action);
  });
}

/** So that Help names the right keys from the start. Elsewhere, and in a frame, the layout is learnt as keys are pressed. */
export async function askForLayout(app: App): Promise<void> {
  const typed = await (navigator as KnowsLayout).keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, key] of typed ?? []) app.presses.namesOf({ key, code, at: 0 });
}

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

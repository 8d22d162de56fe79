import type { App } from "../../app/app.ts";
import { type Action, actionOf, MOVES, SHIFTS } from "../../app/keys.ts";
import { within } from "./target.ts";

/** What a held key may do again and again. A held Space must not lay a whole queue, nor run through menus. */
function repeats(action: Action): boolean {
  return action in MOVES || action in SHIFTS || /^(undo|redo|zoom|step)/.test(action);
}

function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): Action | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" ? (shiftKey ? "redo" : "undo") : undefined;
  // Autofill sends key events that have no key.
  return actionOf(key ?? "", shiftKey);
}

export function listenToKeys(app: App, act: (action: Action) => void): void {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action || (within(event, "textarea") && action !== "back")) return;
    if (within(event, ".play button, .own") && (action === "use" || action === "enter")) return;
    event.preventDefault();
    app.faceState.usingKeys = true;
    if (!event.repeat || repeats(action)) act(action);
  });
}

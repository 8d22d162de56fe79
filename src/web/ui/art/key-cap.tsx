import type { Action } from "../../../app/controls/keys.ts";
import { useApp } from "../context.ts";

/** A shortcut, shown to the eye only: it would clutter a button's spoken name. */
export function KeyCap({ action }: { action?: Action }) {
  const { controls } = useApp();
  const name = action && controls.label(action);
  return name ? <span class="key" aria-hidden="true" data-key={name} /> : null;
}

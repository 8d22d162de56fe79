import { type Action, keyLabel } from "../../../app/keys.ts";

/** A shortcut, shown to the eye only: it would clutter a button's spoken name. */
export function KeyCap({ action }: { action?: Action }) {
  const name = action && keyLabel(action);
  return name ? <span class="key" aria-hidden="true" data-key={name} /> : null;
}

import type { Button } from "../../../app/play/status.ts";
import type { BoardPane } from "../../board-pane.ts";
import { Icon } from "../art/icon.tsx";
import { KeyCap } from "../art/key-cap.tsx";
import { classes } from "../classes.ts";
import { usePress } from "./use-press.ts";

/** A button beside the board. It acts for whoever sits at that board. */
export function ToolButton({
  pane,
  button: { action, label, main, quiet, rare, on, disabled },
}: {
  pane: BoardPane;
  button: Button;
}) {
  return (
    <button
      type="button"
      class={main ? classes("main", !quiet && "loud") : classes("tool", action, rare && "rare")}
      aria-pressed={on}
      aria-disabled={disabled}
      {...usePress(action, () => disabled || pane.act(action))}
    >
      {!main && <Icon of={action} />}
      <span>{label}</span>
      <KeyCap action={action} />
    </button>
  );
}

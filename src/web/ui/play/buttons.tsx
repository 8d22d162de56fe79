import { useEffect, useRef } from "preact/hooks";
import type { Action } from "../../../app/controls/keys.ts";
import { REPEAT_AFTER, REPEAT_EVERY, repeats } from "../../../app/input/presses.ts";
import { type Button, stateOf } from "../../../app/play/status.ts";
import { PAGE, VIEW_BUTTONS } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";
import { Icon, KeyCap } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";

/** A button beside the board. It acts for whoever sits at that board. */
export function ToolButton({ pane, button }: { pane: BoardPane; button: Button }) {
  const { action, label, main, quiet, rare, on, disabled } = button;
  return (
    <button
      type="button"
      class={main ? classes("main", !quiet && "loud") : classes("tool", action, rare && "rare")}
      data-state={stateOf(button)}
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

function Small({ pane, action, icon }: { pane: BoardPane; action: keyof typeof VIEW_BUTTONS; icon?: Action }) {
  const label = VIEW_BUTTONS[action];
  return (
    <button type="button" class={`small ${action}`} aria-label={label} title={label} {...usePress(action, pane.act)}>
      <Icon of={icon ?? action} />
    </button>
  );
}

/** An arrow on each edge of a board that wraps. */
export function Shifters({ pane }: { pane: BoardPane }) {
  const shifts = ["shiftUp", "shiftRight", "shiftDown", "shiftLeft"] as const;
  return shifts.map((action) => <Small key={action} pane={pane} action={action} icon="right" />);
}

export function Zoomers({ pane }: { pane: BoardPane }) {
  return (
    <div class="zoom">
      <Small pane={pane} action="zoomOut" />
      <Small pane={pane} action="zoomIn" />
    </div>
  );
}

/** The props that make a button do an action. Held down, it repeats if the action's key would. */
function usePress(action: Action, act: (action: Action) => void) {
  const hold = useRef<{ timer?: number; repeated?: boolean }>({}).current;
  const stop = () => clearTimeout(hold.timer);
  const again = () => {
    hold.repeated = true;
    hold.timer = setTimeout(again, REPEAT_EVERY);
    act(action);
  };
  useEffect(() => stop, []);
  if (!repeats(action)) return { onClick: () => act(action) };
  return {
    onPointerDown({ button }: PointerEvent) {
      stop();
      hold.repeated = false;
      // A slow click is still one click, so a button waits longer than a gamepad does.
      if (button === 0) hold.timer = setTimeout(again, 1.5 * REPEAT_AFTER);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (event: Event) => event.preventDefault(),
    // A click by a key or a screen reader has no count.
    onClick: ({ detail }: MouseEvent) => (detail > 0 && hold.repeated) || act(action),
  };
}

/** The small buttons beside a board. The rare ones fold away under More, unless they are in use. */
export function Tools({ pane, buttons }: { pane: BoardPane; buttons: readonly Button[] }) {
  const { settings, host } = useApp();
  const folds = buttons.some(({ rare }) => rare);
  const all: Button[] = [...buttons, { action: "mute", label: PAGE.mute, on: settings.muted, rare: folds }];
  const tool = (button: Button) => <ToolButton key={button.action} pane={pane} button={button} />;
  const toggle = () => {
    pane.allTools = !pane.allTools;
    host.wake();
  };
  return (
    <div class="tools">
      {all.filter(({ rare }) => !rare).map(tool)}
      {folds && (
        <button
          type="button"
          class="tool"
          data-state={`more ${pane.allTools}`}
          aria-expanded={pane.allTools}
          onClick={toggle}
        >
          <Icon of="more" />
          <span>{PAGE.more}</span>
        </button>
      )}
      {all.filter(({ rare, on }) => rare && (pane.allTools || on)).map(tool)}
    </div>
  );
}

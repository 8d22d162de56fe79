import { useEffect, useRef } from "preact/hooks";
import type { Action } from "../../../app/controls/keys.ts";
import { REPEAT_AFTER, REPEAT_EVERY, repeats } from "../../../app/input/presses.ts";

/** The props that make a button do an action. Held down, it repeats if the action's key would. */
export function usePress(action: Action, act: (action: Action) => void) {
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

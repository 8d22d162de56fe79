import { within } from "./target.ts";

/** Milliseconds and CSS pixels within which two presses are one double tap. */
const SOON = 400;
const NEAR = 20;

/**
 * A menu gives way to the game under the finger that closed it. The second half of a double tap must not then lay a
 * pipe or release the water, so it is swallowed.
 */
export function swallowDoubleTaps(): void {
  let chosen: MouseEvent | undefined;
  let swallowing = false;
  const press = (event: PointerEvent) => {
    swallowing =
      chosen !== undefined &&
      !within(event, ".menu") &&
      event.timeStamp - chosen.timeStamp < SOON &&
      Math.hypot(event.x - chosen.x, event.y - chosen.y) < NEAR;
    if (swallowing) event.stopImmediatePropagation();
  };
  const click = (event: MouseEvent) => {
    if (within(event, ".menu")) chosen = event;
    else if (swallowing && event.detail > 0) event.stopPropagation();
  };
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
}

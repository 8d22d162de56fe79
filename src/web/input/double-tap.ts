import type { App } from "../../app/app.ts";
import type { BoardPane } from "../board-pane.ts";
import { pointOf } from "./surface.ts";

/** Keeps a press that the app takes for a slip, and the click that follows it, from everything else on the page. */
export function swallowSlips(app: App, panes: readonly BoardPane[]): void {
  let swallowing = false;
  const press = (event: PointerEvent) => {
    const { x, y, button, timeStamp: at } = event;
    const tool = event.target instanceof Element ? event.target.closest(".play button") : null;
    const pane = panes.find(({ room }) => event.target instanceof Node && room.current?.contains(event.target));
    const target = tool
      ? `${tool.textContent} ${tool.getAttribute("aria-pressed")}`
      : pane?.view?.squareUnder(pointOf(event));
    app.controls.device = event.pointerType === "mouse" ? "keys" : "touch";
    swallowing = !app.presses.admitsClick({ at, x, y, button, target });
    if (swallowing) event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", press, true);
  for (const type of ["mousedown", "click"] as const) {
    const follow = (event: MouseEvent) => {
      // A click by a key or a screen reader has no count.
      if (!swallowing || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener(type, follow, true);
  }
}

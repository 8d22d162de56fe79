import type { Action } from "../../../app/controls/keys.ts";
import { VIEW_BUTTONS } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";
import { Icon } from "../art/icon.tsx";
import { usePress } from "./use-press.ts";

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
  return (
    <>
      <Small pane={pane} action="shiftUp" icon="right" />
      <Small pane={pane} action="shiftRight" icon="right" />
      <Small pane={pane} action="shiftDown" icon="right" />
      <Small pane={pane} action="shiftLeft" icon="right" />
    </>
  );
}

export function Zoomers({ pane }: { pane: BoardPane }) {
  return (
    <div class="zoom">
      <Small pane={pane} action="zoomOut" />
      <Small pane={pane} action="zoomIn" />
    </div>
  );
}

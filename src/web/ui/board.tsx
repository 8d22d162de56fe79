import type { ComponentChildren } from "preact";
import type { BoardPane } from "../board-pane.ts";

/** Room for a board. The pane measures it, paints the board there and lays its grid of cells over it. */
export function BoardRoom({ pane, children }: { pane: BoardPane; children?: ComponentChildren }) {
  return (
    <div class="room" ref={pane.room}>
      <div class="frame" ref={pane.frame}>
        <div class="pane" ref={pane.cells} />
        {children}
      </div>
    </div>
  );
}

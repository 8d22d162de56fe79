import type { LayingScene } from "../../../game/scene.ts";
import { maskName } from "../../../messages/names.ts";
import { PAGE } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";

/** Room for the queue, which the pane paints, and its pieces in words. */
export function Next({ pane, scene }: { pane: BoardPane; scene: LayingScene }) {
  const pieces = scene.game.queue.map(maskName).join(", ");
  return (
    <div class="next">
      <small>{PAGE.next}</small>
      <div class="queue" ref={pane.queue} role="img" aria-label={`${PAGE.next}: ${pieces}`} />
    </div>
  );
}

import type { LayingScene } from "../../../game/scene.ts";
import { maskName } from "../../../messages/names.ts";
import { PAGE } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";

/** Room for the queue, which the pane paints, and its pieces in words. Each of two queues is a button that chooses it. */
export function Next({ pane, scene: { game, chosen = 0 } }: { pane: BoardPane; scene: LayingScene }) {
  const pieces = game.queues.map((queue) => queue.map(maskName).join(", "));
  return (
    <div class="next">
      <small>{PAGE.next}</small>
      {pieces.length === 1 ? (
        <div class="queue" ref={pane.queue} role="img" aria-label={`${PAGE.next}: ${pieces[0]}`} />
      ) : (
        <div class="queue two" ref={pane.queue}>
          {pieces.map((names, queue) => (
            <button
              type="button"
              aria-label={`${PAGE.queue(queue + 1)}: ${names}`}
              aria-pressed={queue === chosen}
              onClick={() => queue === chosen || pane.act("swapQueue")}
            />
          ))}
        </div>
      )}
    </div>
  );
}

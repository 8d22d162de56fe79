import type { Gauge } from "../../app/play/scoreboard.ts";
import type { BoardPane } from "../board-pane.ts";
import { classes } from "../ui/classes.ts";

/** A seat's gauge. For whoever may press it, it is the Fire button too. */
export function Charge({ gauge, pane }: { gauge?: Gauge; pane: BoardPane }) {
  if (!gauge) return null;
  const { cells, rocks, text, reading, urgent, trigger } = gauge;
  const look = classes("charge", trigger && "own", rocks > 0 && "armed", urgent && "urgent");
  const face = (
    <>
      <span class="charges">
        {cells.map((fill, cell) => (
          <i key={cell} class={fill === 1 ? "full" : undefined} style={{ "--fill": fill }} />
        ))}
      </span>
      <span class="words">
        {text} {rocks > 0 && trigger?.key && <span class="key" aria-hidden="true" data-key={trigger.key} />}
      </span>
    </>
  );
  if (!trigger?.pressable) {
    return (
      <div class={look} role="img" aria-label={reading}>
        {face}
      </div>
    );
  }
  return (
    <button
      type="button"
      class={look}
      aria-disabled={rocks === 0}
      title={reading}
      // It fires as it is touched, since a second finger makes no click, and leaves the focus on the board.
      onPointerDown={(event) => {
        event.preventDefault();
        pane.act("enter");
      }}
      onClick={({ detail }) => detail === 0 && pane.act("enter")}
    >
      {face}
    </button>
  );
}

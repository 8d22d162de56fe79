import type { Meter, Status } from "../../../app/play/status.ts";
import type { LayingScene } from "../../../game/scene.ts";
import { maskName } from "../../../messages/names.ts";
import { PAGE } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";

const SEEK_STEPS = 1000;

/** The page's one heading, until a result takes that over. */
export function GameName({ status, class: look }: { status: Status; class: string }) {
  const Tag = useApp().menu ? "p" : "h1";
  return <Tag class={look}>{status.title}</Tag>;
}

export function Stats({ stats }: Pick<Status, "stats">) {
  return stats.map(({ label, value, ghost }) => (
    <p key={label} class={classes("stat", ghost && "ghost")}>
      <small>{label}</small> <b>{value}</b>
    </p>
  ));
}

/** The fuse, the length of pipe, or the place in a replay, which can be dragged. */
export function MeterBar({ meter: { kind, label, text, fraction, planned = 0 } }: { meter: Meter }) {
  const app = useApp();
  return (
    <div class={`meter ${kind}`}>
      <small>{label}</small> <b>{text}</b>
      <div class="bar">
        <i class="planned" style={{ width: `${planned * 100}%` }} />
        <i class="filled" style={{ width: `${fraction * 100}%` }} />
        {kind === "replay" && (
          <input
            type="range"
            aria-label={PAGE.seeker}
            aria-valuetext={text}
            max={SEEK_STEPS}
            value={Math.round(fraction * SEEK_STEPS)}
            onInput={({ currentTarget }) => app.seek(currentTarget.valueAsNumber / SEEK_STEPS)}
          />
        )}
      </div>
    </div>
  );
}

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

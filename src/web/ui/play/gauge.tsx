import type { Meter } from "../../../app/play/status.ts";
import { PAGE } from "../../../messages/page.ts";
import { useApp } from "../context.ts";

const SEEK_STEPS = 1000;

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

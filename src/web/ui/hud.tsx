import type { App } from "../../play/app.ts";
import { type Action, keyLabel } from "../../play/keys.ts";
import type { Button, Meter, Status } from "../../play/stage.ts";
import { Icon, Key } from "./icons.tsx";

export interface HudProps {
  readonly app: App;
  readonly status: Status;
  readonly queued: boolean;
  readonly wraps: boolean;
  readonly zooms: boolean;
  act(action: Action): void;
}

type Small = readonly [action: Action, label: string, icon: Action];

const SHIFTERS: readonly Small[] = [
  ["shiftUp", "Shift the view up", "right"],
  ["shiftRight", "Shift the view right", "right"],
  ["shiftDown", "Shift the view down", "right"],
  ["shiftLeft", "Shift the view left", "right"],
];

const ZOOMERS: readonly Small[] = [
  ["zoomOut", "Zoom out", "zoomOut"],
  ["zoomIn", "Zoom in", "zoomIn"],
];

const SEEK_STEPS = 1000;

/** Everything round the board. The board, its grid and the queue fill the rooms left for them here. */
export function Hud({ app, status, queued, wraps, zooms, act }: HudProps) {
  const { title, stats, meter, prompt, working, buttons, assisted } = status;
  const Heading = app.menus.top ? "p" : "h1";
  const small = ([action, label, icon]: Small) => (
    <button type="button" class={`small ${action}`} aria-label={label} title={label} onClick={() => act(action)}>
      <Icon of={icon} />
    </button>
  );
  const tool = ({ action, label, main, on, disabled }: Button) => (
    <button
      key={action}
      type="button"
      class={main ? "main" : "tool"}
      aria-pressed={on}
      aria-disabled={disabled}
      onClick={() => disabled || act(action)}
    >
      {!main && <Icon of={action} />}
      <span>{label}</span>
      <Key name={keyLabel(action)} />
    </button>
  );
  return (
    <div class={`play ${queued ? "laying" : "turning"} ${wraps ? "wraps" : ""} ${app.menus.top ? "ended" : ""}`}>
      <header class={meter ? "metered" : ""}>
        <Heading class="title">{title}</Heading>
        {stats.map(({ label, value }) => (
          <p key={label} class="stat">
            <small>{label}</small> <b>{value}</b>
          </p>
        ))}
        {meter && <Gauge app={app} meter={meter} />}
      </header>
      {queued && (
        <div class="next">
          <small>Next</small>
          <div class="queue" role="img" aria-label="The queue" />
        </div>
      )}
      <div class="room">
        <div class="frame">
          <div class="pane" />
          {wraps && SHIFTERS.map(small)}
        </div>
      </div>
      <footer class={working ? "working" : ""}>
        <p>
          {assisted && <em>Assisted</em>} {prompt}
        </p>
        {working?.map((line) => (
          <code key={line}>{line}</code>
        ))}
      </footer>
      <div class="tools">{buttons.filter(({ main }) => !main).map(tool)}</div>
      {zooms && <div class="zoom">{ZOOMERS.map(small)}</div>}
      {buttons.filter(({ main }) => main).map(tool)}
    </div>
  );
}

/** The filled part of the bar moves every frame, so `Display` sets its width directly. */
function Gauge({ app, meter: { kind, label, text, fraction, planned = 0 } }: { app: App; meter: Meter }) {
  return (
    <div class={`meter ${kind}`}>
      <small>{label}</small> <b>{text}</b>
      <div class="bar">
        <i class="planned" style={{ width: `${planned * 100}%` }} />
        <i class="filled" />
        {kind === "replay" && (
          <input
            type="range"
            aria-label="Place in the replay"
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

import type { App } from "../../play/app.ts";
import { type Action, keyLabel, SHIFTS } from "../../play/keys.ts";
import type { Button, Meter, Status } from "../../play/stage.ts";
import { Icon } from "./icons.tsx";
import { Key } from "./menu-card.tsx";

export interface HudProps {
  readonly app: App;
  readonly status: Status;
  readonly queued: boolean;
  readonly wraps: boolean;
  readonly zooms: boolean;
  act(action: Action): void;
}

/** A click must leave the focus on the board, or Space would press the button again instead of playing. */
const keepFocus = (event: Event) => event.preventDefault();

/** Everything round the board. The board, its grid and the queue fill the rooms left for them here. */
export function Hud({ app, status, queued, wraps, zooms, act }: HudProps) {
  const { title, stats, meter, prompt, working, buttons, assisted } = status;
  const Heading = app.menus.top ? "p" : "h1";
  const small = (action: Action, label: string, icon: Action) => (
    <button
      key={action}
      type="button"
      class={`small ${action}`}
      aria-label={label}
      title={label}
      onMouseDown={keepFocus}
      onClick={() => act(action)}
    >
      <Icon of={icon} />
    </button>
  );
  const tool = (button: Button) => <Tool key={button.action} button={button} act={act} />;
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
          {wraps &&
            (Object.keys(SHIFTS) as Action[]).map((shift) =>
              small(
                shift,
                shift.replace(/shift(.*)/, (_, way) => `Shift the view ${way.toLowerCase()}`),
                "right",
              ),
            )}
        </div>
        {zooms && (
          <div class="zoom">{[small("zoomIn", "Zoom in", "zoomIn"), small("zoomOut", "Zoom out", "zoomOut")]}</div>
        )}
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
      {buttons.filter(({ main }) => main).map(tool)}
    </div>
  );
}

function Tool({ button: { action, label, main, on, disabled }, act }: Pick<HudProps, "act"> & { button: Button }) {
  const key = keyLabel(action);
  return (
    <button
      type="button"
      class={main ? "main" : "tool"}
      aria-pressed={on}
      aria-disabled={disabled}
      onMouseDown={keepFocus}
      onClick={({ timeStamp, detail }) => disabled || (detail > 0 && main && tooSoon(timeStamp)) || act(action)}
    >
      {!main && <Icon of={action} />}
      <span>{label}</span>
      {key && <Key name={key} />}
    </button>
  );
}

/** Milliseconds. The main button appears under the finger that closed a menu, and a double tap must not press it. */
const SETTLING = 500;
let menuClosedAt = Number.NEGATIVE_INFINITY;

export function noteMenuClosed(): void {
  menuClosedAt = performance.now();
}

function tooSoon(time: number): boolean {
  return time - menuClosedAt < SETTLING;
}

const SEEK_STEPS = 1000;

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

import type { App } from "../../app/app.ts";
import type { Action } from "../../app/keys.ts";
import type { Button, Meter, Status } from "../../app/status.ts";
import { icon, keyCap } from "./icons.ts";
import { h, type Markup } from "./markup.ts";

export interface Hud {
  readonly status: Status;
  /** The queue in words, in a game that has one. */
  readonly queue?: string;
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

const div = (kind: string, ...children: (Markup | readonly Markup[])[]) => h("div", { class: kind }, ...children);

/** Everything round the board. The board, its grid and the queue fill the rooms left for them here. */
export function hud(app: App, { status, queue, wraps, zooms, act }: Hud): Markup {
  const { title, stats, meter, prompt, working = [], buttons, assisted } = status;
  const ended = app.menu !== undefined;
  const mute: Button = { action: "mute", label: "Mute", on: app.settings.muted };
  const small = ([action, label, picture]: Small) =>
    h(
      "button",
      { class: `small ${action}`, "aria-label": label, title: label, onclick: () => act(action) },
      icon(picture),
    );
  const tool = ({ action, label, main, on, disabled }: Button) =>
    h(
      "button",
      {
        class: main ? "main" : `tool ${action}`,
        "aria-pressed": on,
        "aria-disabled": disabled,
        onclick: () => disabled || act(action),
      },
      !main && icon(action),
      h("span", {}, label),
      keyCap(action),
    );
  return div(
    `play ${queue ? "laying" : "turning"}${wraps ? " wraps" : ""}${ended ? " ended" : ""}`,
    h(
      "header",
      { class: meter && "metered" },
      h(ended ? "p" : "h1", { class: "title" }, title),
      stats.map(({ label, value }) => h("p", { class: "stat" }, h("small", {}, label), " ", h("b", {}, value))),
      meter && gauge(app, meter),
    ),
    queue && div("next", h("small", {}, "Next"), h("div", { class: "queue", role: "img", "aria-label": queue })),
    div("room", div("frame", div("pane"), wraps && SHIFTERS.map(small))),
    h(
      "footer",
      { class: status.working && "working" },
      h("p", {}, assisted && h("em", {}, "Assisted"), ` ${prompt}`),
      working.map((line) => h("code", {}, line)),
    ),
    div("tools", [...buttons.filter(({ main }) => !main), mute].map(tool)),
    zooms && div("zoom", ZOOMERS.map(small)),
    buttons.filter(({ main }) => main).map(tool),
  );
}

/** The filled part of the bar creeps while no word changes, so `Display` sets its width directly. */
function gauge(app: App, { kind, label, text, fraction, planned = 0 }: Meter): Markup {
  const seeker =
    kind === "replay" &&
    h("input", {
      type: "range",
      "aria-label": "Place in the replay",
      "aria-valuetext": text,
      max: SEEK_STEPS,
      value: Math.round(fraction * SEEK_STEPS),
      oninput: ({ target }) => app.seek((target as HTMLInputElement).valueAsNumber / SEEK_STEPS),
    });
  const bar = div(
    "bar",
    h("i", { class: "planned", style: `width:${planned * 100}%` }),
    h("i", { class: "filled" }),
    seeker,
  );
  return div(`meter ${kind}`, h("small", {}, label), " ", h("b", {}, text), bar);
}

import type { App } from "../../app/app.ts";
import { type Action, MOVES } from "../../app/keys.ts";

/** By the standard layout: A, B, X, Y, the bumpers, the triggers, Select, Start, the sticks' buttons, and the pad. */
type Buttons = readonly (Action | undefined)[];

const PAD = [undefined, undefined, "up", "down", "left", "right"] as const;
const IN_MENUS: Buttons = ["use", "back", ...Array<undefined>(6), "help", "pause", ...PAD];
const LAYING: Buttons = ["use", "explain", "enter", "hint", ...Array<undefined>(3), "enter", "help", "pause", ...PAD];
const TURNING: Buttons = [
  "use",
  "turnBack",
  "lock",
  "hint",
  "undo",
  "redo",
  "zoomOut",
  "zoomIn",
  "check",
  "pause",
  ...PAD,
];
const WATCHING: Buttons = ["use", "back", undefined, undefined, "stepBack", "stepOn", ...IN_MENUS.slice(6)];

const FIRST_DIRECTION = 12;
const TILT = 0.55;

/** Milliseconds. */
const POLL = 16;
const REPEAT_AFTER = 300;
const REPEAT_EVERY = 90;

function heldButtons({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const tilted = [y < -TILT, y > TILT, x < -TILT, x > TILT];
  return [...IN_MENUS.keys()].filter((index) => buttons[index]?.pressed || tilted[index - FIRST_DIRECTION]);
}

function buttonsFor({ menu, scene, screen }: App): Buttons {
  if (menu) return IN_MENUS;
  if (screen.kind === "replay") return WATCHING;
  return scene?.family === "laying" ? LAYING : TURNING;
}

/** A gamepad sends no events for its buttons, so it is polled, but only while one is connected. */
export function listenToGamepads(app: App, act: (action: Action) => void): void {
  /** When each held button next counts as pressed. */
  const due = new Map<number, number>();
  let polling: number | undefined;

  const press = (action: Action) => {
    const seat = app.session?.seat;
    app.faceState.usingKeys = true;
    if (seat && app.scene?.cursor?.by !== "keys") app.point({ square: seat.square, does: "focus" });
    act(action);
  };
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length === 0) clearInterval(polling);
    const held = new Set(document.hidden ? [] : pads.flatMap(heldButtons));
    const now = performance.now();
    for (const button of due.keys()) if (!held.has(button)) due.delete(button);
    for (const button of held) {
      if (now < (due.get(button) ?? 0)) continue;
      const action = buttonsFor(app)[button];
      const wait = due.has(button) ? REPEAT_EVERY : REPEAT_AFTER;
      due.set(button, action && action in MOVES ? now + wait : Number.POSITIVE_INFINITY);
      if (action) press(action);
    }
  };
  const begin = () => {
    clearInterval(polling);
    polling = setInterval(poll, POLL);
  };
  addEventListener("gamepadconnected", begin);
  // A pad may have been connected before the page was.
  if ("getGamepads" in navigator) begin();
}

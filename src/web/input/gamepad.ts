import type { App } from "../../app/app.ts";
import type { Action } from "../../app/controls/keys.ts";
import { PadReader } from "./pad-reader.ts";

/** Milliseconds. */
const POLL = 16;
const REPEAT_AFTER = 300;
const REPEAT_EVERY = 90;

interface Watched {
  readonly reader: PadReader;
  /** When each held input next counts as pressed. */
  readonly due: Map<string, number>;
}

/** A gamepad sends no events for its buttons, so it is polled, but only while one is connected. */
export function listenToGamepads(app: App, act: (action: Action) => void): void {
  const watched = new Map<number, Watched>();
  let polling: number | undefined;

  const press = (pad: Gamepad, input: string, repeat: boolean) => {
    app.controls.padKind = pad.mapping === "standard" ? "standard" : "other";
    const action = app.presses.pad({ input, repeat, index: pad.index, at: performance.now() });
    if (!action || action === "spent") return;
    const { session } = app;
    app.faceState.usingKeys = true;
    if (session && !app.presses.seated.playing && app.scene?.cursor?.by !== "keys")
      app.point({ square: session.seat.square, does: "focus" });
    act(action);
  };
  const read = (pad: Gamepad) => {
    const { reader, due } = watched.get(pad.index) ?? { reader: new PadReader(pad), due: new Map<string, number>() };
    watched.set(pad.index, { reader, due });
    const held = document.hidden ? [] : reader.held(pad);
    const now = performance.now();
    for (const input of due.keys()) if (!held.includes(input)) due.delete(input);
    for (const input of held) {
      if (now < (due.get(input) ?? 0)) continue;
      const repeat = due.has(input);
      due.set(input, now + (repeat ? REPEAT_EVERY : REPEAT_AFTER));
      press(pad, input, repeat);
    }
  };
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length === 0) clearInterval(polling);
    for (const pad of pads) read(pad);
  };
  const begin = () => {
    clearInterval(polling);
    polling = setInterval(poll, POLL);
  };
  addEventListener("gamepadconnected", begin);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    watched.delete(gamepad.index);
    app.dropPad(gamepad.index);
  });
  // A pad may have been connected before the page was.
  if ("getGamepads" in navigator) begin();
}

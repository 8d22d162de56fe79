import type { App } from "../../app/app.ts";
import type { Action } from "../../app/controls/keys.ts";
import { PadPresses } from "./pad-presses.ts";

/** Milliseconds. */
const POLL = 16;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's policy may forbid gamepads, and a page on plain http may have none.
    return [];
  }
}

/** A gamepad sends no events for its buttons, so it is polled, but only while one is connected. */
export function listenToGamepads(app: App, act: (action: Action) => void, onPress: () => void): void {
  const presses = new PadPresses((index) => app.presses.seated.holds(index));
  let polling: number | undefined;

  const poll = () => {
    const pads = connected();
    if (pads.length === 0) clearInterval(polling);
    const at = performance.now();
    for (const { pad, input, repeat } of presses.poll(pads, at)) {
      if (document.hidden) return;
      app.controls.padKind = pad.mapping === "standard" ? "standard" : "other";
      onPress();
      const action = app.presses.pad({ input, repeat, index: pad.index, at });
      if (action && action !== "spent") follow(action);
    }
  };
  const follow = (action: Action) => {
    const { session } = app;
    app.faceState.usingKeys = true;
    if (session && !app.presses.seated.playing && app.scene?.cursor?.by !== "keys")
      app.point({ square: session.seat.square, does: "focus" });
    act(action);
  };
  const begin = () => {
    clearInterval(polling);
    polling = setInterval(poll, POLL);
  };
  addEventListener("gamepadconnected", begin);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    presses.forget(gamepad.index);
    app.dropPad(gamepad.index);
  });
  // A pad may have been connected before the page was.
  begin();
}

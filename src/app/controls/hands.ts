import { JOINING } from "../../messages/versus-menus.ts";
import type { Controls } from "./controls.ts";
import type { Device } from "./seating.ts";

/** How someone at this machine plays. */
export interface Hands {
  /** Named only where two people share the machine. */
  readonly device?: string;
  /** The key or button that fires, if they have one, and whether they may press the gauge itself. */
  readonly trigger: { readonly key: string; readonly pressable: boolean };
}

export function deviceName(device: Device, controls: Controls): string {
  if (typeof device === "number") return JOINING.pad(device);
  if (device === "mouse" || device === "touch") return JOINING[device];
  const ways = (["up", "left", "down", "right"] as const).map((way) => `${device} ${way}` as const);
  const onArrows =
    ways.map((way) => controls.halves.inputsOf(way)[0]).join() === "ArrowUp,ArrowLeft,ArrowDown,ArrowRight";
  const moves = onArrows ? JOINING.arrows : ways.map((way) => controls.halfLabel(way)).join("");
  return JOINING.keys(moves, controls.halfLabel(`${device} use`));
}

export function handsOn(device: Device, controls: Controls): Hands {
  const named = deviceName(device, controls);
  if (device === "mouse" || device === "touch") return { device: named, trigger: { key: "", pressable: true } };
  const key =
    typeof device === "number"
      ? controls.buttonLabel(controls.pad("laying").inputsOf("enter")[0] ?? "")
      : controls.halfLabel(`${device} enter`);
  return { device: named, trigger: { key, pressable: false } };
}

import { JOINING } from "../../messages/versus-menus.ts";
import type { Controls } from "./controls.ts";
import { halfLabel } from "./halves.ts";
import type { Device } from "./seating.ts";

export function deviceName(device: Device, controls: Controls): string {
  if (typeof device === "number") return JOINING.pad(device);
  if (device === "mouse" || device === "touch") return JOINING[device];
  const moves = (["up", "left", "down", "right"] as const).map((way) => halfLabel(controls, `${device} ${way}`));
  return JOINING.keys(moves, halfLabel(controls, `${device} use`));
}

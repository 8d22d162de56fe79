import type { Action } from "./keys.ts";

/** What one of two people plays with: a half of the keyboard, a pointer, or a gamepad by its number. */
export type Device = "left" | "right" | "mouse" | "touch" | number;

export function isPointer(device: Device | undefined): boolean {
  return device === "mouse" || device === "touch";
}

/** One table for both halves of the keyboard, so that no key can be given to both. */
export const HALVES = {
  "left up": ["KeyW"],
  "left left": ["KeyA"],
  "left down": ["KeyS"],
  "left right": ["KeyD"],
  "left use": [" "],
  "left lineEnd": ["KeyC"],
  "left enter": ["KeyE"],
  "right up": ["ArrowUp"],
  "right left": ["ArrowLeft"],
  "right down": ["ArrowDown"],
  "right right": ["ArrowRight"],
  "right use": ["Enter"],
  "right lineEnd": ["."],
  "right enter": ["/"],
};

export type HalfKey = keyof typeof HALVES;

export function meaningOf(key: HalfKey): [half: "left" | "right", action: Action] {
  return key.split(" ") as ["left" | "right", Action];
}

/** Which device plays for which seat. That lasts from one game to its rematch. */
export class Seating {
  devices: readonly (Device | undefined)[] = [undefined, undefined];
  /** The gamepad whose dropping out has emptied a seat. */
  lost?: number;
  /** What the menu offers for the next duel, as in a request. */
  handicap = 0;

  get full(): boolean {
    return !this.devices.includes(undefined);
  }

  seatOf(device: Device): number | undefined {
    const seat = this.devices.indexOf(device);
    return seat < 0 ? undefined : seat;
  }

  /** Takes a free seat, if the device has none. The right of the keyboard prefers the right of the screen. */
  join(device: Device): void {
    if (this.seatOf(device) !== undefined || this.full) return;
    this.take(device === "right" ? this.devices.lastIndexOf(undefined) : this.devices.indexOf(undefined), device);
  }

  /** Only touch can be in both seats at once. */
  take(seat: number, device: Device): void {
    if (device !== "touch") this.leave(device);
    this.devices = this.devices.with(seat, device);
    if (this.full) this.lost = undefined;
  }

  /** A gamepad has been unplugged, or its battery is flat. */
  drop(pad: number): void {
    if (this.seatOf(pad) !== undefined) this.lost = pad;
    this.leave(pad);
  }

  clear(): void {
    this.devices = [undefined, undefined];
    this.lost = undefined;
  }

  private leave(device: Device): void {
    this.devices = this.devices.map((seated) => (seated === device ? undefined : seated));
  }
}

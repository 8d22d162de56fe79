import { PAD_BUTTONS } from "../../app/controls/pad.ts";

type Pad = Pick<Gamepad, "mapping" | "axes"> & { readonly buttons: readonly { readonly pressed: boolean }[] };

const TILT = 0.55;

/** Past these, only the standard mapping says what a button is. */
const COMMON_BUTTONS = 12;

/** A hat gives its eight ways as one axis, from -1 for up and clockwise to 1, and rests beyond 1. */
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];

/** Names the buttons and directions that are held on one gamepad, whether or not the browser knows its layout. */
export class PadReader {
  /** Where each axis was at first. A trigger rests at one end. */
  private readonly resting: readonly number[];
  private readonly hats = new Set<number>();

  constructor({ axes }: Pad) {
    this.resting = [...axes];
  }

  held({ mapping, buttons, axes }: Pad): string[] {
    const standard = mapping === "standard";
    const named = standard ? PAD_BUTTONS.length : COMMON_BUTTONS;
    const pressed = buttons.flatMap(({ pressed }, index) =>
      pressed ? [index < named ? PAD_BUTTONS[index] : `Button ${index + 1}`] : [],
    );
    // Linux lists a cross-shaped pad as the last two axes.
    const cross = standard || axes.length < 6 ? 0 : axes.length - 2;
    for (const [index, value] of axes.entries()) if (value > 1.1) this.hats.add(index);
    const tilted = axes.flatMap((value, index) => this.tilt(index, value, this.hats.size > 0 ? 0 : cross));
    return [...new Set([...pressed, ...tilted])];
  }

  private tilt(index: number, value: number, cross: number): string[] {
    if (this.hats.has(index)) return HAT[Math.round((value + 1) * 3.5)]?.split(" ") ?? [];
    if (Math.abs(value) < TILT) return [];
    if (index === 0 || index === cross) return [value < 0 ? "Left" : "Right"];
    if (index === 1 || index === cross + 1) return [value < 0 ? "Up" : "Down"];
    return Math.abs(value - this.resting[index]) < TILT ? [] : [`Axis ${index + 1}${value < 0 ? "-" : "+"}`];
  }
}

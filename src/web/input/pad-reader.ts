import { PAD_BUTTONS } from "../../app/controls/pad.ts";

export type Pad = Pick<Gamepad, "mapping" | "axes"> & { readonly buttons: readonly { readonly pressed: boolean }[] };

const TILT = 0.55;

/** How near to 0 or to an end an axis must be to count as exactly there. */
const HAIR = 0.02;

/** Past these, only the standard mapping says what a button is. */
const COMMON_BUTTONS = 12;

/** A hat gives its eight ways as one axis, from -1 for up and clockwise to 1, and rests beyond 1. */
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];

/** What one axis has shown itself to be. On a pad that the browser does not know, nothing else says. */
class Axis {
  hat = false;
  /** Whether it has stopped between the middle and an end, as a cross never does. */
  smooth = false;
  /** A trigger rests at one end, though some browsers report it as 0 until it is first pulled. */
  rest: number;

  constructor(public value: number) {
    this.rest = Math.abs(value) > TILT ? Math.sign(value) : 0;
  }

  /** `stick` says that it is known to be half of one. */
  follow(value: number, stick: boolean): void {
    const size = Math.abs(value);
    this.hat ||= value > 1.1;
    this.smooth ||= size > HAIR && size < 1 - HAIR;
    if (stick ? size < TILT : size < HAIR && !this.smooth) this.rest = 0;
    else if (!stick && this.value > TILT && value < HAIR - 1) this.rest = -1;
    this.value = value;
  }

  get tilted(): boolean {
    return Math.abs(this.value) >= TILT && Math.sign(this.value) !== this.rest;
  }
}

/** Names the buttons and directions that are held on one gamepad, whether or not the browser knows its layout. */
export class PadReader {
  private readonly axes: Axis[] = [];

  held({ mapping, buttons, axes }: Pad): string[] {
    const standard = mapping === "standard";
    const named = standard ? PAD_BUTTONS.length : COMMON_BUTTONS;
    const pressed = buttons.flatMap(({ pressed }, index) =>
      pressed ? [index < named ? PAD_BUTTONS[index] : `Button ${index + 1}`] : [],
    );
    for (const [index, value] of axes.entries()) {
      this.axes[index] ??= new Axis(standard ? 0 : value);
      this.axes[index].follow(value, standard || index < 2);
    }
    // Linux lists a cross-shaped pad as the last two axes, where other systems may list the triggers.
    const crossed = !standard && axes.length >= 6 && !this.axes.some(({ hat }) => hat);
    const digital = this.axes.slice(-2).every(({ smooth, rest }) => !smooth && rest === 0);
    const cross = crossed && digital ? axes.length - 2 : 0;
    return [...new Set([...pressed, ...this.axes.flatMap((axis, index) => namesOf(axis, index, cross))])];
  }
}

/** `cross` is the first of the cross's two axes. */
function namesOf({ hat, tilted, value }: Axis, index: number, cross: number): string[] {
  if (hat) return HAT[Math.round((value + 1) * 3.5)]?.split(" ") ?? [];
  if (!tilted) return [];
  if (index === 0 || index === cross) return [value < 0 ? "Left" : "Right"];
  if (index === 1 || index === cross + 1) return [value < 0 ? "Up" : "Down"];
  return [`Axis ${index + 1}${value < 0 ? "-" : "+"}`];
}

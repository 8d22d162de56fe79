import { REPEAT_AFTER, REPEAT_EVERY } from "../../app/input/presses.ts";
import { type Pad, PadReader } from "./pad-reader.ts";

/** Milliseconds within which a pad that the system lists twice reports one press under both of its numbers. */
const ECHO = 50;

type Listed = Pad & Pick<Gamepad, "index">;

interface Pressed {
  readonly pad: Listed;
  readonly input: string;
  readonly repeat: boolean;
}

interface Held {
  readonly pad: Listed;
  readonly input: string;
  readonly since: number;
  /** When it next counts as pressed. */
  due: number;
  counted: boolean;
}

/**
 * Turns what the gamepads hold, poll by poll, into presses and their repeats. Nothing says that two entries are one pad,
 * so a press on any but the pad in use waits a moment, and is dropped if another pad was pressed at the same time.
 */
export class PadPresses {
  private readonly pads = new Map<number, { readonly reader: PadReader; readonly held: Map<string, Held> }>();
  private waiting: Held[] = [];
  private last?: Held;

  /** Two players' pads may well be pressed together, so a pad that has a seat is always believed. */
  constructor(private readonly isSeated: (index: number) => boolean) {}

  forget(index: number): void {
    this.pads.delete(index);
  }

  poll(pads: readonly Listed[], now: number): Pressed[] {
    const fresh = pads.flatMap((pad) => this.read(pad, now));
    const believed = ({ pad: { index } }: Held) =>
      pads.length === 1 || index === this.last?.pad.index || this.isSeated(index);
    const ripe = (held: Held) => believed(held) || now - held.since >= ECHO;
    // Of two entries for one pad, the one with a known layout names its buttons rightly.
    const rank = (held: Held) => (believed(held) ? 0 : held.pad.mapping === "standard" ? 1 : 2);
    const undecided = [...this.waiting, ...fresh].sort((one, other) => rank(one) - rank(other));
    const deciding = undecided.some(ripe) && !undecided.some(believed) ? undecided : undecided.filter(ripe);
    this.waiting = undecided.filter((held) => !deciding.includes(held));

    const pressed: Pressed[] = [];
    for (const held of deciding) {
      if (!believed(held) && this.last && held.since - this.last.since <= ECHO) continue;
      this.last = held;
      held.counted = true;
      pressed.push({ pad: held.pad, input: held.input, repeat: false });
    }
    for (const held of [...this.pads.values()].flatMap(({ held }) => [...held.values()])) {
      if (!held.counted || now < held.due) continue;
      held.due = now + REPEAT_EVERY;
      pressed.push({ pad: held.pad, input: held.input, repeat: true });
    }
    return pressed;
  }

  /** Returns what has gone down since the last poll. */
  private read(pad: Listed, now: number): Held[] {
    const { reader, held } = this.pads.get(pad.index) ?? { reader: new PadReader(), held: new Map<string, Held>() };
    this.pads.set(pad.index, { reader, held });
    const inputs = reader.held(pad);
    for (const input of held.keys()) if (!inputs.includes(input)) held.delete(input);
    const fresh = inputs
      .filter((input) => !held.has(input))
      .map((input) => ({ pad, input, since: now, due: now + REPEAT_AFTER, counted: false }));
    for (const each of fresh) held.set(each.input, each);
    return fresh;
  }
}

import { type Action, MOVES } from "../controls/keys.ts";
import type { Device } from "../controls/seating.ts";
import { meaningOf } from "../controls/seating.ts";
import { menuOf } from "../menus/screen.ts";
import type { Navigation } from "../navigation/navigation.ts";
import { takesTwo } from "../play/lineup.ts";
import type { Press, PressGuard } from "./press-guard.ts";

/** The shortcut of the joining menu's Start, which works wherever the focus is. */
const START: Action = "enter";

/** What a device does for its own seat. Anything else, such as a pause, is for the whole game. */
function isOwn(action: Action): boolean {
  return action in MOVES || action === "use" || action === "enter" || action === "lineEnd";
}

/** Seats devices as they are pressed, and from then on gives each one's presses to its seat. */
export class SeatedPresses {
  constructor(
    private readonly navigation: Navigation,
    private readonly guard: PressGuard,
    private readonly act: (action: Action, seat?: number) => void,
  ) {}

  /** Whether two people are playing at this moment. */
  get playing(): boolean {
    const { screen } = this.navigation;
    return screen.kind === "play" && takesTwo(screen.session);
  }

  /** The seat that a mouse plays for, if any. */
  get mouseSeat(): number | undefined {
    return this.playing ? this.navigation.controls.seating.seatOf("mouse") : 0;
  }

  /** Whether a gamepad is one of two players' at this moment. */
  holds(pad: number): boolean {
    return (this.playing || this.joining) && this.navigation.controls.seating.seatOf(pad) !== undefined;
  }

  private get joining(): boolean {
    return menuOf(this.navigation.screen)?.content.joining === true;
  }

  /** Each of these returns whether the press is dealt with. `usual` is what the key does for one player. */
  key(names: readonly string[], usual: Action | undefined, press: Press): boolean {
    if (!this.playing && !this.joining) return false;
    const { halves } = this.navigation.controls;
    const key = names.map((name) => halves.actionOf(name)).find(Boolean);
    if (key) return this.press(...meaningOf(key), press);
    return usual !== undefined && isOwn(usual);
  }

  pad(index: number, input: string, press: Press): boolean {
    if (!this.playing && !this.joining) return false;
    const action = this.navigation.controls.pad("laying").actionOf(input);
    const seated = this.navigation.controls.seating.seatOf(index) !== undefined;
    if (this.joining && !seated) return this.press(index, "up", press);
    return action !== undefined && isOwn(action) && this.press(index, action, press);
  }

  private press(device: Device, action: Action, { at, repeat }: Press): true {
    const { seating } = this.navigation.controls;
    const seat = seating.seatOf(device);
    if (repeat && !(action in MOVES)) return true;
    if (!this.joining) {
      if (seat !== undefined && (repeat || this.guard.admitsSeated(action, at))) this.act(action, seat);
    } else if (seat === undefined) {
      seating.join(device);
      menuOf(this.navigation.screen)?.refresh();
      this.navigation.host.wake();
    } else if (action === "use" && seating.full) this.act(START);
    return true;
  }
}

import { buttonName, keyName } from "../../messages/names.ts";
import type { Profile } from "../../profile/profile.ts";
import { Bindings, type InputTable } from "./bindings.ts";
import { type Action, KEYS, ONLY_IN } from "./keys.ts";
import { type KeyboardLayout, LAYOUTS, laidOut, learnt } from "./layouts.ts";
import { PAD, PAD_BUTTONS, type PadFamily } from "./pad.ts";
import type { HalfKey } from "./seating.ts";
import { HALVES, Seating } from "./seating.ts";

/** Which key and which gamepad button does what, on this keyboard and as this player has set them. */
export class Controls {
  /** What the player last used. A mouse counts with the keys. */
  device: "keys" | "touch" | "pad" = "keys";
  /** The gamepad last pressed, if any has been. Only a standard one has buttons whose names are known. */
  padKind?: "standard" | "other";
  /** Who plays with what, when two people do. */
  readonly seating = new Seating();
  private seenLayout?: KeyboardLayout;
  /** Every frame asks for labels, so the tables are kept for as long as what they were made from. */
  private made?: { readonly layout: KeyboardLayout; readonly changes: unknown; readonly tables: Map<string, unknown> };

  constructor(private readonly profile: Profile) {}

  get keys(): Bindings {
    return this.bindings<Action>("keys", KEYS, ONLY_IN);
  }

  /** The keys of two people at one keyboard. */
  get halves(): Bindings<HalfKey> {
    return this.bindings("halves", HALVES);
  }

  pad(family: PadFamily): Bindings {
    return this.bindings<Action>(family, PAD[family]);
  }

  /** The key for an action as a player would name it, or "" if it has none. */
  readonly label = (action: Action): string => keyName(this.keys.inputsOf(action)[0] ?? "");

  /** The key for an action in a game of some family, or its button if a gamepad is in hand. */
  labelIn(family: PadFamily, action: Action): string {
    return this.device === "pad" ? this.buttonLabel(this.pad(family).inputsOf(action)[0] ?? "") : this.label(action);
  }

  halfLabel(key: HalfKey): string {
    return keyName(this.halves.inputsOf(key)[0] ?? "");
  }

  readonly buttonLabel = (input: string): string =>
    buttonName(input, this.padKind === "other" ? PAD_BUTTONS.indexOf(input) : -1);

  /** Takes note that the key at the browser's `code` types `typed`. */
  learn(code: string, typed: string): void {
    this.seenLayout = learnt(this.layout, code, typed);
  }

  /** A table, with any keys in it suited to the keyboard, and with the changes stored under the name `set`. */
  private bindings<Name extends string>(
    set: string,
    table: InputTable<Name>,
    onlyIn?: InputTable<Name>,
  ): Bindings<Name> {
    const { layout } = this;
    const changes = this.profile.settings.bindings;
    if (this.made?.layout !== layout || this.made.changes !== changes)
      this.made = { layout, changes, tables: new Map() };
    const { tables } = this.made;
    if (!tables.has(set)) tables.set(set, new Bindings(set, laidOut(table, layout), changes, onlyIn));
    return tables.get(set) as Bindings<Name>;
  }

  private get layout(): KeyboardLayout {
    return this.seenLayout ?? LAYOUTS[this.profile.settings.layout];
  }
}

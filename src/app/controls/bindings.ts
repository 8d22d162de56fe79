import type { Settings } from "../../formats/saves/save.ts";
import type { Action } from "./keys.ts";

/** The keys or buttons of each action. The first is the one that labels show. */
export type Table<Name extends string = Action> = Readonly<Partial<Record<Name, readonly string[]>>>;

type Changes = Settings["bindings"];

/** The arrows go on moving the cursor when it is given other keys, until they are themselves given away. */
const isArrow = (input: string) => input.startsWith("Arrow");

/** One device's table, with the player's changes over it. No input ever has two actions. */
export class Bindings<Name extends string = Action> {
  readonly actions: readonly Name[];
  private readonly inputs = new Map<Name, readonly string[]>();
  private readonly byInput = new Map<string, Name>();

  /** `set` names this table among the stored `changes`. */
  constructor(
    private readonly set: string,
    defaults: Table<Name>,
    private readonly changes: Changes,
  ) {
    this.actions = Object.keys(defaults) as Name[];
    // The player's choices come first, so that a default added by a later release never takes one away.
    for (const action of this.actions) this.claim(action, changes[`${set}.${action}`]);
    for (const action of this.actions) if (!this.inputs.has(action)) this.claim(action, defaults[action]);
  }

  inputsOf(action: Name): readonly string[] {
    return this.inputs.get(action) ?? [];
  }

  actionOf(input: string): Name | undefined {
    return this.byInput.get(input);
  }

  /** The changes to store so that `input` does `action`. An action left with nothing gets what this one had. */
  rebound(action: Name, input: string): Changes {
    const others = (name: Name) => this.inputsOf(name).filter((other) => other !== input);
    const changes = { ...this.changes, [`${this.set}.${action}`]: [input, ...others(action).filter(isArrow)] };
    const loser = this.actionOf(input);
    if (loser === undefined || loser === action) return changes;
    const freed = others(action).filter((other) => !isArrow(other));
    return { ...changes, [`${this.set}.${loser}`]: others(loser).length > 0 ? others(loser) : freed.slice(0, 1) };
  }

  /** The changes to store so that this table is as it came. */
  reset(): Changes {
    return Object.fromEntries(Object.entries(this.changes).filter(([name]) => !name.startsWith(`${this.set}.`)));
  }

  private claim(action: Name, wanted: readonly string[] | undefined): void {
    if (!wanted) return;
    const free = wanted.filter((input) => !this.byInput.has(input));
    this.inputs.set(action, free);
    for (const input of free) this.byInput.set(input, action);
  }
}

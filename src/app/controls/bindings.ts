import type { Settings } from "../../profile/settings.ts";
import type { Action } from "./keys.ts";

/** The keys or buttons of each action. The first is the one that labels show. */
export type InputTable<Name extends string = Action> = Readonly<Partial<Record<Name, readonly string[]>>>;

type Changes = Settings["bindings"];

/** The arrows go on moving the cursor when it is given other keys, until they are themselves given away. */
const isArrow = (input: string) => input.startsWith("Arrow");

/** One device's table, with the player's changes over it. No input ever has two actions in one game. */
export class Bindings<Name extends string = Action> {
  readonly actions: readonly Name[];
  private readonly inputs = new Map<Name, readonly string[]>();

  /** `set` names this table among the stored `changes`. An action is in every game, unless it is `onlyIn` some. */
  constructor(
    private readonly set: string,
    defaults: InputTable<Name>,
    private readonly changes: Changes,
    private readonly onlyIn?: InputTable<Name>,
  ) {
    this.actions = Object.keys(defaults) as Name[];
    // The player's choices come first, so that a default added by a later release never takes one away.
    for (const action of this.actions) this.claim(action, changes[`${set}.${action}`]);
    for (const action of this.actions) if (!this.inputs.has(action)) this.claim(action, defaults[action]);
  }

  inputsOf(action: Name): readonly string[] {
    return this.inputs.get(action) ?? [];
  }

  actionOf(input: string, family?: string): Name | undefined {
    return this.holders(input).find((action) => !family || (this.onlyIn?.[action]?.includes(family) ?? true));
  }

  /** The other actions that would have to give `input` up for `action` to have it. */
  rivalsOf(action: Name, input: string): Name[] {
    const own = this.onlyIn?.[action];
    const meets = (other: Name) => !own || (this.onlyIn?.[other]?.some((family) => own.includes(family)) ?? true);
    return this.holders(input).filter((other) => other !== action && meets(other));
  }

  /** The changes to store so that `input` does `action`. An action left with nothing gets what this one had. */
  rebound(action: Name, input: string): Changes {
    const others = (name: Name) => this.inputsOf(name).filter((other) => other !== input);
    const changes = { ...this.changes, [`${this.set}.${action}`]: [input, ...others(action).filter(isArrow)] };
    for (const loser of this.rivalsOf(action, input)) {
      const isFree = (other: string) => !isArrow(other) && this.rivalsOf(loser, other).every((name) => name === action);
      const freed = others(action).filter(isFree).slice(0, 1);
      changes[`${this.set}.${loser}`] = others(loser).length > 0 ? others(loser) : freed;
    }
    return changes;
  }

  /** The changes to store so that this table is as it came. */
  reset(): Changes {
    return Object.fromEntries(Object.entries(this.changes).filter(([name]) => !name.startsWith(`${this.set}.`)));
  }

  private holders(input: string): Name[] {
    return this.actions.filter((action) => this.inputsOf(action).includes(input));
  }

  private claim(action: Name, wanted: readonly string[] | undefined): void {
    const free = wanted?.filter((input) => this.rivalsOf(action, input).length === 0);
    if (free) this.inputs.set(action, free);
  }
}

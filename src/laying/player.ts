import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import type { Dealer } from "./dealer.ts";
import type { LayingCommand, LayingGame } from "./state.ts";

/** What a player can see or count. The dealer's dice are left out so that planning cannot peek at them. */
export type PlayerView = Omit<LayingGame, "dealer"> & { readonly dealer: Pick<Dealer, "count"> };

/** Apply `command`, if any, now; then let `wait` ticks pass and ask again. */
export interface Decision<Command = LayingCommand> {
  readonly wait: number;
  readonly command?: Command;
}

/** A program that plays one level through the same commands as a person. */
export interface Program {
  next(view: PlayerView): Decision;
}

/** The ticks from one piece to the next, at `rate` pieces a second. */
export function intervalOf(rate: number): number {
  if (!(rate > 0 && rate < Infinity)) throw new RangeError(`The bot's rate must be more than 0, not ${rate}.`);
  return Math.ceil(TICKS_PER_SECOND / rate);
}

/** With nothing more to lay: release the water, then run it fast, then watch. */
export function hurry({ phase, fast }: PlayerView): Decision {
  if (phase === "waiting") return { wait: 1, command: { type: "release" } };
  return fast || phase === "over" ? { wait: TICKS_PER_SECOND } : { wait: 1, command: { type: "fast" } };
}

const TURNS_PER_SQUARE = 20;

/** Whether it is time to give up and let the water go, so that a level without a fuse still ends. */
export function isSpent({ laid, pieces }: PlayerView): boolean {
  return laid > TURNS_PER_SQUARE * pieces.length;
}

import type { Flaw } from "../laying/flaw.ts";
import type { Level } from "../laying/level.ts";
import { coordinates, type Square } from "../pipes/grid.ts";
import { counted } from "./figures.ts";

/** Why a level cannot be won. */
export function flawSentence({ grid, target }: Level, flaw: Flaw): string {
  const place = (square: Square) => `[${coordinates(grid, square).join(", ")}]`;
  const short = (pipes: number) => `after ${counted(pipes, "pipe")}, short of the target of ${target}`;
  switch (flaw.kind) {
    case "cutOff":
      return "The water cannot reach the drain, whatever is laid.";
    case "cramped":
      return `The target is ${counted(target, "pipe")}, but there is room for at most ${flaw.pipes}.`;
    case "drainsEarly":
      return `The water runs straight to the drain ${short(flaw.pipes)}.`;
    case "walledIn":
      return `The source at ${place(flaw.square)} is walled in: no pipe can be joined to it.`;
    case "leaksBeforeDrain":
      return `The fixed pipe leaks at ${place(flaw.square)} before the water can reach the drain.`;
    case "leaksEarly":
      return `The fixed pipe leaks at ${place(flaw.square)} ${short(flaw.pipes)}.`;
  }
}

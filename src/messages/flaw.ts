import type { Flaw } from "../laying/flaw.ts";
import type { Level } from "../laying/level.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { RouteFlaw } from "../laying/route/flaw.ts";
import { coordinates, type Square } from "../pipes/grid.ts";
import { opposite, sideName } from "../pipes/side.ts";
import { counted } from "./figures.ts";
import { squarePlace } from "./names.ts";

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

export function routeFlawSentence({ grid }: RouteBoard, found: RouteFlaw | undefined): string {
  switch (found?.flaw) {
    case "drainless":
      return "It has no drain.";
    case "crowded":
      return "The tray has more pieces than the board has empty squares.";
    case "odd":
      return "No line of just this many pipes can end at the drain. One more or one fewer might.";
    case "leaky":
      return `The piece at ${squarePlace(grid, found.square)} points at something that cannot meet it.`;
    case "unbalanced":
      return `The pieces do not add up: more of them open ${sideName(found.side)} than ${sideName(opposite(found.side))}.`;
    default:
      return "No way of laying this tray fills every pipe and reaches the drain.";
  }
}

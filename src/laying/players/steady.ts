import type { Square } from "../../pipes/grid.ts";
import { hurry, intervalOf, isSpent, type PlayerView, type Program } from "../player.ts";

/** Waits `reading` ticks, then lays `rate` pieces a second wherever `choose` says, until it says nowhere. */
export function steadyPlayer(rate: number, reading: number, choose: (view: PlayerView) => Square | undefined): Program {
  const interval = intervalOf(rate);
  let readyAt = reading;
  return {
    next(view) {
      const resting = Math.max(readyAt, view.readyAt) - view.tick;
      if (resting > 0) return { wait: resting };
      const spent = view.phase === "over" || isSpent(view);
      const square = spent ? undefined : choose(view);
      if (square === undefined) return hurry(view);
      readyAt = view.tick + interval;
      return { wait: interval, command: { type: "lay", square } };
    },
  };
}

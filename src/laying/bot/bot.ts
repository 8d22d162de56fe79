import type { Square } from "../../pipes/grid.ts";
import { TICKS_PER_SECOND } from "../../pipes/ticks.ts";
import type { Passage } from "../flow.ts";
import type { LayingCommand, LayingGame } from "../state.ts";
import { plan } from "./plan.ts";

/** Plays one level through the players' commands, laying at most `rate` pieces a second. */
export class Bot {
  private readonly interval: number;
  private route: readonly Passage[] = [];
  private readyAt = 0;
  private done = false;

  constructor(rate: number) {
    this.interval = Math.ceil(TICKS_PER_SECOND / rate);
  }

  /** Apply `command`, if any, now; then let `wait` ticks pass and ask again. */
  next(game: LayingGame): { wait: number; command?: LayingCommand } {
    const resting = Math.max(this.readyAt, game.readyAt) - game.tick;
    if (resting > 0) return { wait: resting };
    if (!this.done && game.phase !== "over") {
      const { route, square } = plan(game, this.interval, this.route);
      this.route = route;
      this.readyAt = game.tick + this.interval;
      if (square !== undefined) return { wait: this.interval, command: { type: "lay", square } };
      this.done = true;
      this.readyAt = 0;
    }
    if (game.phase === "waiting") return { wait: 1, command: { type: "release" } };
    if (game.phase === "flowing" && !game.fast) return { wait: 1, command: { type: "fast" } };
    return { wait: TICKS_PER_SECOND };
  }
}

/** Where the bot would put the next piece, and the route it has in mind. Nothing once the line is done. */
export function advise(
  game: LayingGame,
  previous?: readonly Passage[],
): { square: Square; route: readonly Passage[] } | undefined {
  if (game.phase === "over") return undefined;
  const { square, route } = plan(game, TICKS_PER_SECOND, previous);
  return square === undefined ? undefined : { square, route };
}

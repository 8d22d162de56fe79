import type { Mask } from "../../pipes/side.ts";
import { TICKS_PER_SECOND } from "../../pipes/ticks.ts";
import { finish, type Work } from "../../pipes/work.ts";
import { countAfter, NOTHING_DEALT } from "../dealer.ts";
import { type Passage, trace } from "../flow.ts";
import type { LayingCommand } from "../state.ts";
import type { View } from "./chart.ts";
import { type Memory, type Plan, plan } from "./plan.ts";
import { HORIZON } from "./route.ts";

/** Past this the bot lets the water go, so that a level without a fuse still ends. */
const TURNS_PER_SQUARE = 20;

/** Apply `command`, if any, now; then let `wait` ticks pass and ask again. */
export interface Decision {
  readonly wait: number;
  readonly command?: LayingCommand;
}

/** Plays one level through the players' commands, laying at most `rate` pieces a second. */
export class Bot {
  private readonly interval: number;
  private memory: Memory = { route: [], laid: NOTHING_DEALT };
  private readyAt = 0;
  private turns = 0;
  private done = false;

  constructor(rate: number) {
    if (!(rate > 0 && rate < Infinity)) throw new RangeError(`The bot's rate must be more than 0, not ${rate}.`);
    this.interval = Math.ceil(TICKS_PER_SECOND / rate);
  }

  next(game: View): Decision {
    return finish(this.deciding(game));
  }

  *deciding(game: View): Work<Decision> {
    if (game.phase === "over") return { wait: TICKS_PER_SECOND };
    const resting = Math.max(this.readyAt, game.readyAt) - game.tick;
    if (resting > 0) return { wait: resting };

    const spent = this.turns > TURNS_PER_SQUARE * game.pieces.length;
    const move = this.done || spent ? undefined : yield* plan(game, this.interval, this.memory);
    if (move) {
      this.turns++;
      this.memory = { route: move.route, laid: countAfter(this.memory.laid, game.queue[0], game.level.tuning) };
      this.readyAt = game.tick + this.interval;
      return { wait: this.interval, command: { type: "lay", square: move.square } };
    }
    if (game.phase === "waiting") return { wait: 1, command: { type: "release" } };
    // On a huge board the line can run further ahead than the bot plans. There is more to lay once the water gains.
    if (!this.done && trace(game, game.head).path.length >= HORIZON - 1) return { wait: game.level.pace };
    this.done = true;
    return game.fast ? { wait: TICKS_PER_SECOND } : { wait: 1, command: { type: "fast" } };
  }
}

/** The pace that the coach plans for: a piece every second and a half. */
const COACHED_INTERVAL = 1.5 * TICKS_PER_SECOND;

/**
 * Where the bot would put the next piece, having watched the player lay `pieces`, and the route it has in mind. Nothing
 * once the line is done.
 */
export function advise(game: View, pieces: readonly Mask[] = [], route: readonly Passage[] = []): Plan | undefined {
  if (game.phase === "over") return undefined;
  const laid = pieces.reduce((count, piece) => countAfter(count, piece, game.level.tuning), NOTHING_DEALT);
  return finish(plan(game, COACHED_INTERVAL, { route, laid }));
}

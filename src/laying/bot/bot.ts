import { TICKS_PER_SECOND } from "../../pipes/ticks.ts";
import { finish, type Work } from "../../pipes/work.ts";
import { type Passage, trace } from "../flow.ts";
import { type Decision, hurry, intervalOf, isSpent, type PlayerView, type Program } from "../player.ts";
import { type Plan, Planner, type Thinking } from "./plan.ts";
import { HORIZON } from "./route.ts";
import { planDrop } from "./stacking.ts";

/** With the line this far ahead it waits for the water, so that it always has room to plan and no piece is wasted. */
const LONGEST_LEAD = HORIZON / 2;

/** Plays one level through the players' commands, laying at most `rate` pieces a second. */
export class Bot implements Program {
  private readonly interval: number;
  private readonly planner: Planner;
  private readyAt = 0;
  private done = false;

  constructor(rate: number, thinking: Thinking = {}) {
    this.interval = intervalOf(rate);
    this.planner = new Planner(this.interval, thinking);
  }

  next(game: PlayerView): Decision {
    return finish(this.deciding(game));
  }

  *deciding(game: PlayerView): Work<Decision> {
    if (game.phase === "over") return hurry(game);
    const resting = Math.max(this.readyAt, game.readyAt) - game.tick;
    if (resting > 0) return { wait: resting };
    if (this.done || isSpent(game)) return hurry(game);

    const lead = trace(game, game.head).path.length;
    if (game.phase === "flowing" && lead >= LONGEST_LEAD) return { wait: game.level.pace };
    const move = yield* game.level.drop ? planDrop(game) : this.planner.plan(game);
    if (!move) {
      this.done = lead < LONGEST_LEAD;
      return hurry(game);
    }
    this.readyAt = game.tick + this.interval;
    const { square, queue } = move;
    return { wait: this.interval, command: { type: "lay", square, ...(queue > 0 && { queue }) } };
  }
}

/** The pace that the coach plans for: a piece every second and a half. */
const COACHED_INTERVAL = 1.5 * TICKS_PER_SECOND;

/** What the bot would lay next and where, starting from the `route` that it last had in mind. Nothing once the line is done. */
export function advise(game: PlayerView, route: readonly Passage[] = []): Plan | undefined {
  return finish(advising(game, route));
}

export function* advising(game: PlayerView, route: readonly Passage[] = []): Work<Plan | undefined> {
  if (game.phase === "over") return undefined;
  return yield* game.level.drop ? planDrop(game) : new Planner(COACHED_INTERVAL, {}, route).plan(game);
}

import { neighbour, type Square } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { SIDES } from "../../pipes/side.ts";
import { finish, type Work } from "../../pipes/work.ts";
import { Planner } from "../bot/plan.ts";
import { NOTHING_DEALT } from "../dealer.ts";
import { refusalAt } from "../game.ts";
import { type Decision, intervalOf, type View } from "../player.ts";
import { withRocks } from "./aim.ts";
import type { DuelGame } from "./state.ts";

/** What a player sees of their own board in a duel. */
export interface Sight extends View {
  /** Where rocks are about to land. */
  readonly rocks: readonly Square[];
}

/** A duel has no target, so a player made for levels is always asked for this many more pipes. */
const ALWAYS_WANTED = 8;

export function sightOf({ duellists }: DuelGame, seat: number): Sight {
  const { game, incoming } = duellists[seat];
  return {
    ...game,
    level: { ...game.level, target: game.filled.length + ALWAYS_WANTED },
    dealer: { count: game.dealer.count },
    rocks: incoming.map(({ square }) => square),
  };
}

/** How a bot plays a duel. */
export interface Style {
  /** Pieces a second, on average. */
  readonly rate: number;
  /** How much longer or shorter one move may take than the average, in per cent. */
  readonly dither: number;
  /** How many of its pieces in a hundred land one square off. */
  readonly slips: number;
  /** How many pieces of its queue it looks at. */
  readonly reads: number;
  /** The share of the coach's search that it does. */
  readonly effort: number;
  /** Whether it plans round rocks before they land. */
  readonly wary: boolean;
  /** What it goes out of its way for. */
  readonly seeks: readonly ("link-ups" | "crosses")[];
}

/** The bot that `spillway bot` measures duels with. It keeps strict time and never slips. */
export function steadyStyle(rate: number): Style {
  return { rate, dither: 0, slips: 0, reads: 5, effort: 0.15, wary: true, seeks: ["link-ups"] };
}

/** How many times its real worth a cross has for a bot that seeks them. */
const CROSS_LOVE = 4;

/** A move under way: it looks now, and lays `ticks` later, on the square that its thinking comes to. */
export interface Turn {
  readonly ticks: number;
  readonly thinking: Work<Square | undefined>;
}

/** Plays one round of a duel, on dice of its own. */
export class RivalBot {
  private readonly interval: number;
  private readonly planner: Planner;
  private readonly dice: Random;
  private aimed?: Square;

  constructor(
    private readonly style: Style,
    seed: number,
  ) {
    this.interval = intervalOf(style.rate);
    this.dice = new Random(seed);
    this.planner = new Planner(this.interval, { effort: style.effort, dice: this.dice.next() });
  }

  /** Plays its turns one after another, thinking as fast as it can. */
  next(sight: Sight): Decision {
    const square = this.aimed;
    this.aimed = undefined;
    if (square !== undefined) return { wait: 0, command: { type: "lay", square } };
    const { ticks, thinking } = this.turn(sight);
    this.aimed = finish(thinking);
    return { wait: ticks };
  }

  turn(sight: Sight): Turn {
    const { dither } = this.style;
    const usual = Math.ceil((this.interval * (100 - dither + this.dice.below(2 * dither + 1))) / 100);
    const ticks = Math.max(usual, sight.readyAt - sight.tick);
    return { ticks, thinking: this.think(sight, sight.tick + ticks) };
  }

  private *think(sight: Sight, layingAt: number): Work<Square | undefined> {
    const plan = yield* this.planner.plan({ ...this.noticed(sight), readyAt: layingAt });
    if (!plan || this.dice.below(100) >= this.style.slips) return plan?.square;
    const beside = neighbour(sight.grid, plan.square, this.dice.pick(SIDES));
    return refusalAt({ ...sight, tick: layingAt }, beside) ? plan.square : beside;
  }

  /** The board as its style makes it out. No rival counts the pieces that have gone. */
  private noticed(sight: Sight): View {
    const { reads, wary, seeks } = this.style;
    const { level } = sight;
    const queue = sight.queues[0].slice(0, reads);
    const tuning = {
      ...level.tuning,
      linkPoints: seeks.includes("link-ups") ? level.tuning.linkPoints : 0,
      crossPoints: level.tuning.crossPoints * (seeks.includes("crosses") ? CROSS_LOVE : 1),
    };
    return {
      ...withRocks(sight, wary ? sight.rocks : []),
      level: { ...level, target: 1, tuning },
      queues: [queue],
      dealer: { count: NOTHING_DEALT },
    };
  }
}

import { neighbour, type Square } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { SIDES } from "../../pipes/side.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { finish, type Work } from "../../pipes/work.ts";
import { Planner } from "../bot/plan.ts";
import { NOTHING_DEALT } from "../dealer.ts";
import { refusalAt } from "../game.ts";
import { farthestFrom, freeSquares, lineOf } from "../line.ts";
import { type Decision, intervalOf, type PlayerView } from "../player.ts";
import type { LayingCommand } from "../state.ts";
import { blockFor, type Sight, type Trigger, wouldFire } from "./tactics.ts";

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
  /** Whether it blocks marked rocks with the pieces that it can spare. */
  readonly wary: boolean;
  readonly fires: Trigger;
  /** What it goes out of its way for. */
  readonly seeks: readonly ("link-ups" | "crosses")[];
}

/** The bot that `spillway bot` measures duels with. It keeps strict time and never slips. */
export function steadyStyle(rate: number): Style {
  return { rate, dither: 0, slips: 0, reads: 5, effort: 0.15, wary: true, fires: "in reply", seeks: ["link-ups"] };
}

/** How many times its real worth a cross has for a bot that seeks them. */
const CROSS_LOVE = 8;

/** A rate limits the time between pieces. A slow bot that waited as long for its first would never get to play. */
const LONGEST_OPENING = ticksOf(5);

/** A move under way: it looks now, and lays `ticks` later, on the square that its thinking comes to. */
export interface Turn {
  readonly ticks: number;
  readonly thinking: Work<Square | undefined>;
}

/** Someone who takes turns in a duel, and may fire between them. */
export abstract class Duelling {
  private aimed?: Square;

  abstract fires(sight: Sight): boolean;

  abstract turn(sight: Sight): Turn;

  /** Plays its turns one after another, thinking as fast as it can. */
  next(sight: Sight): Decision<LayingCommand | { readonly type: "fire" }> {
    const square = this.aimed;
    this.aimed = undefined;
    if (square !== undefined) return { wait: 0, command: { type: "lay", square } };
    if (this.fires(sight)) return { wait: 1, command: { type: "fire" } };
    const { ticks, thinking } = this.turn(sight);
    this.aimed = finish(thinking);
    return { wait: ticks };
  }
}

/** Plays one round of a duel, on dice of its own. */
export class RivalBot extends Duelling {
  private readonly interval: number;
  private readonly planner: Planner;
  private readonly dice: Random;

  constructor(
    private readonly style: Style,
    seed: number,
  ) {
    super();
    this.interval = intervalOf(style.rate);
    this.dice = new Random(seed);
    this.planner = new Planner(this.interval, { effort: style.effort, dice: this.dice.next(), hurried: true });
  }

  fires(sight: Sight): boolean {
    return wouldFire(this.style.fires, sight);
  }

  turn(sight: Sight): Turn {
    const { dither } = this.style;
    const usual = Math.ceil((this.interval * (100 - dither + this.dice.below(2 * dither + 1))) / 100);
    const ticks = Math.max(sight.laid === 0 ? Math.min(usual, LONGEST_OPENING) : usual, sight.readyAt - sight.tick);
    return { ticks, thinking: this.think(sight, sight.tick + ticks) };
  }

  private *think(sight: Sight, layingAt: number): Work<Square | undefined> {
    if (sight.phase === "over") return undefined;
    const plan = yield* this.planner.plan({ ...this.noticed(sight), readyAt: layingAt });
    const block = this.style.wary ? blockFor(sight, plan, layingAt) : undefined;
    const square = block ?? plan?.square ?? parkingFor(sight);
    if (square === undefined || this.dice.below(100) >= this.style.slips) return square;
    const beside = neighbour(sight.grid, square, this.dice.pick(SIDES));
    return refusalAt({ ...sight, tick: layingAt }, beside) ? square : beside;
  }

  /** The board as its style makes it out. No rival counts the pieces that have gone. */
  private noticed(sight: Sight): PlayerView {
    const { reads, seeks } = this.style;
    const { level } = sight;
    const tuning = {
      ...level.tuning,
      linkPoints: seeks.includes("link-ups") ? level.tuning.linkPoints : 0,
      crossPoints: level.tuning.crossPoints * (seeks.includes("crosses") ? CROSS_LOVE : 1),
    };
    return {
      ...sight,
      level: { ...level, target: 1, tuning },
      queues: [sight.queues[0].slice(0, reads)],
      dealer: { count: NOTHING_DEALT },
    };
  }
}

/** With no way on in sight, the queue is still worth moving along. */
function parkingFor(sight: Sight): Square | undefined {
  const line = lineOf(sight, sight.head);
  const bare = freeSquares(line).filter((square) => line.pieces[square].kind === "empty");
  return farthestFrom(line, bare);
}

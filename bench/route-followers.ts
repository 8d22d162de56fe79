// Two players who never read their queue. Each fixes a route beforehand, and a good one: the bot's own search finds it,
// knowing the board and the odds of each piece.

import { steadyPlayer } from "../src/laying/baselines.ts";
import { Chart } from "../src/laying/bot/chart.ts";
import { type Futures, futuresOf } from "../src/laying/bot/futures.ts";
import { discardOn } from "../src/laying/bot/moves.ts";
import { PlannedRoute } from "../src/laying/bot/route.ts";
import { searchRoutes } from "../src/laying/bot/search.ts";
import { NOTHING_DEALT } from "../src/laying/dealer.ts";
import { Duelling, type Turn } from "../src/laying/duel/rival.ts";
import { blockFor, type Sight, wouldFire } from "../src/laying/duel/tactics.ts";
import type { Passage } from "../src/laying/flow.ts";
import { intervalOf, type PlayerView, type Program } from "../src/laying/player.ts";
import type { Square } from "../src/pipes/grid.ts";
import { finish, type Work } from "../src/pipes/work.ts";

const SEARCH = { tries: 600, spare: 3000, heat: 40, choosing: true };

/** With fewer gaps than this left in a duel's route, it is made longer. */
const FEW_GAPS = 8;

/** Keeps one route. In a duel the board changes, so it finds another when a rock cuts it or it is nearly built. */
class FixedRoute {
  private chart?: Chart;
  private futures?: Futures;
  private passages: readonly Passage[] = [];
  private gapsAtFirst = 0;

  /** `rate` is the pace that it plans for. */
  constructor(
    private readonly rate: number,
    private readonly dice = 0,
  ) {}

  on(view: PlayerView): PlannedRoute {
    this.chart ??= new Chart(view);
    this.chart.update(view);
    const route = new PlannedRoute(this.chart, view.head);
    route.resume(this.passages);
    if (this.futures && view.level.mode !== "duel") return route;
    const intact = route.squares[route.length - 1] === this.passages.at(-1)?.square;
    if (intact && route.gaps().length > Math.min(FEW_GAPS, this.gapsAtFirst / 2)) return route;

    const level = view.level.mode === "duel" ? { ...view.level, target: 1 } : view.level;
    const effort = this.futures ? 0.25 : 1;
    this.futures ??= finish(futuresOf(view.level.tuning, NOTHING_DEALT));
    const prospect = {
      interval: intervalOf(this.rate),
      futures: this.futures,
      chart: this.chart,
      effort,
      dice: this.dice,
      hurried: false,
    };
    const { best } = finish(searchRoutes({ ...view, level, queues: [[]] }, prospect, this.passages, SEARCH));
    this.passages = best.passages();
    this.gapsAtFirst = best.gaps().length;
    return best;
  }
}

/** The snake puts each piece on the first square of its route that wants it. It blocks and fires as the bot does. */
export class Snake extends Duelling {
  private readonly fixed: FixedRoute;

  constructor(
    private readonly rate: number,
    dice: number,
  ) {
    super();
    this.fixed = new FixedRoute(rate, dice);
  }

  fires(sight: Sight): boolean {
    return wouldFire("in reply", sight);
  }

  turn(sight: Sight): Turn {
    const ticks = Math.max(intervalOf(this.rate), sight.readyAt - sight.tick);
    return { ticks, thinking: this.think(sight, sight.tick + ticks) };
  }

  private *think(sight: Sight, layingAt: number): Work<Square> {
    yield 0;
    const [[piece]] = sight.queues;
    const route = this.fixed.on(sight);
    const square = route.gapFor(piece) ?? discardOn(sight, route, piece);
    return blockFor(sight, { square, route: route.passages() }, layingAt) ?? square;
  }
}

/** The masher presses the first gap of its route until the right piece comes. `planned` is the pace that it expects. */
export function masher(rate: number, planned = rate): Program {
  const fixed = new FixedRoute(planned);
  return steadyPlayer(rate, 0, (view) => fixed.on(view).gaps()[0]);
}

import type { Work } from "../../pipes/work.ts";
import type { Count } from "../dealer.ts";
import type { Passage } from "../flow.ts";
import type { PlayerView } from "../player.ts";
import { Chart } from "./chart.ts";
import { type Futures, futuresOf } from "./futures.ts";
import { turnsToFirstGap } from "./judge.ts";
import { type LayingMove, moveFor } from "./moves.ts";
import { PlannedRoute } from "./route.ts";
import { type Effort, keyOf, MARGIN, type Option, type Prospect, searchRoutes } from "./search.ts";

const OPENING: Effort = { tries: 1000, spare: 3000, heat: 40, choosing: true };
const REPLAN: Effort = { tries: 200, spare: 1000, heat: 15, choosing: true };
const SECOND_LOOK: Effort = { tries: 130, spare: 0, heat: 100, choosing: false };

/** Two queues allow so many more routes that they repay this many times the search. */
const EXPERT = 3;

/** How many moves get a second look. */
const SHORTLIST = 4;

/** How much the freedom to change route later counts, beside the best route itself. */
const FREEDOM = 1.5;

/** With over SPARE_TURNS to fill its first gap, it keeps to its route for this share of the excess, and saves searching. */
const SPARE_TURNS = 12;
const UNSEARCHED_SHARE = 0.3;

export interface Plan extends LayingMove {
  /** Everything after the passage that the water is in. */
  readonly route: readonly Passage[];
}

export interface Thinking {
  /** The share of its usual search that it does. */
  readonly effort?: number;
  /** The seed of its own dice. Two bots with one deal play alike unless this differs. */
  readonly dice?: number;
  /** Whether it wants the line longer soon, however far off the water is, and goes with its first thought. */
  readonly hurried?: boolean;
}

/** Chooses where each piece of one level goes, for a player who lays one every `interval` ticks. */
export class Planner {
  private chart?: Chart;
  private expected?: { readonly count: Count; readonly futures: Futures };
  private unsearchedTurns = 0;

  constructor(
    private readonly interval: number,
    private readonly thinking: Thinking = {},
    private route: readonly Passage[] = [],
  ) {}

  /** Nothing once the line is done. */
  *plan(view: PlayerView): Work<Plan | undefined> {
    this.chart ??= new Chart(view);
    const plan = this.follow(view, this.chart) ?? (yield* this.think(view, this.chart));
    this.route = plan?.route ?? this.route;
    return plan;
  }

  private follow(view: PlayerView, chart: Chart): Plan | undefined {
    if (this.unsearchedTurns-- <= 0) return undefined;
    chart.update(view);
    const route = new PlannedRoute(chart, view.head);
    route.resume(this.route);
    const move = moveFor(view, route, turnsToFirstGap(view, route, this.interval));
    const intact = route.squares[route.length - 1] === this.route.at(-1)?.square;
    return intact && route.gaps().length > 0 ? { ...move, route: this.route } : undefined;
  }

  private *think(view: PlayerView, chart: Chart): Work<Plan | undefined> {
    const { effort = 1, dice = 0, hurried = false } = this.thinking;
    const { count } = view.dealer;
    // A player who counts no pieces always expects the same, and dealing the futures is most of a short think.
    if (this.expected?.count !== count) this.expected = { count, futures: yield* futuresOf(view.level.tuning, count) };
    const { futures } = this.expected;
    const prospect = {
      interval: this.interval,
      futures,
      chart,
      effort: view.queues.length === 2 ? EXPERT * effort : effort,
      dice,
      hurried,
    };
    const found = yield* searchRoutes(view, prospect, this.route, this.route.length > 0 ? REPLAN : OPENING);
    const { best, value, options, comfortable } = found;
    if (best.gaps().length === 0) return undefined;
    const route = best.passages();
    const slack = turnsToFirstGap(view, best, this.interval);
    const move = moveFor(view, best, slack);
    if (hurried) return { ...move, route };
    this.unsearchedTurns = Math.floor(UNSEARCHED_SHARE * (slack - SPARE_TURNS));
    if (comfortable || this.unsearchedTurns > 0) return { ...move, route };

    options.set(keyOf(move), { ...move, route, value: value + 1 });
    const shortlist = [...options.values()]
      .filter((option) => option.value > value - MARGIN)
      .sort((a, b) => b.value - a.value)
      .slice(0, SHORTLIST);
    if (shortlist.length === 1) return { ...move, route };
    const looks: Option[] = [];
    for (const option of shortlist) looks.push(yield* lookBeyond(view, prospect, option));
    const { value: _, ...chosen } = looks.reduce((a, b) => (b.value > a.value ? b : a));
    return chosen;
  }
}

/** A move valued afresh, by a short search from the position that it leads to. */
function* lookBeyond(view: PlayerView, prospect: Prospect, { queue, square, route }: Option): Work<Option> {
  const [mask, ...behind] = view.queues[queue];
  const after = {
    ...view,
    queues: view.queues.with(queue, behind),
    readyAt: Math.max(view.tick, view.readyAt) + prospect.interval,
    pieces: view.pieces.with(square, { kind: "pipe", mask }),
  };
  const { best, value, freedom } = yield* searchRoutes(after, prospect, route, SECOND_LOOK);
  return { queue, square, route: best.passages(), value: value + FREEDOM * freedom };
}

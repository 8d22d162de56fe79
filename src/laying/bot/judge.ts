import { CROSS } from "../../pipes/side.ts";
import { hasDrain } from "../level.ts";
import type { PlayerView } from "../player.ts";
import { fuseLeft } from "../state.ts";
import { timing } from "../water.ts";
import { countIn, FUTURES, type Futures, narrow, setOf, shareOf, WORDS } from "./futures.ts";
import { PIPE, type Prices, pricesOf, THRIFT } from "./prices.ts";
import { HORIZON, type PlannedRoute } from "./route.ts";

/** The turns that the bot allows itself when there is no fuse. */
const PATIENCE = 40;

/** Any route that can clear the level is worth more than this, and any other less. */
export const HOPELESS = -1e6;

/** Filling the target, and reaching a drain, which the bot could otherwise put off until too late. */
const CLEARING = 3000;
const DRAINING = 5000;

/** A route is safe as far as the pieces for it come in time in this share of the futures. */
const SAFE = 0.9;

/** A line that misses its drain is lost however long it is, so each gap costs this times the chance of missing it. */
const CAUTION = 400;

/** The cost of any gap, so that the bot ends a line that has nothing more to gain. */
const EFFORT = 1;

/** How far to plan beyond the last pipe that the water has a chance of reaching. */
const FORESIGHT = 6;

/** A `hurried` bot allows itself this many turns for a route's first gap, and so many more for each later one. */
const HURRY = { first: 9, each: 0.7 };

/** Values the routes from one position, by playing each against every future at once. */
export class Judge {
  /** Of the route last judged: how much of it is worth building, how much is safe, and how far to look beyond it. */
  worthwhile = 1;
  safe = 1;
  horizon = HORIZON;
  /** By place: the futures in which any route judged so far gets there. */
  private readonly reached?: Int32Array;
  /** The futures in which every piece so far comes in time, and by shape, how many the route wants from them. */
  private readonly alive = new Int32Array(WORDS);
  private readonly wanted = new Uint8Array(CROSS + 1);
  private readonly prices: Prices;
  private readonly needsDrain: boolean;
  /** Ticks from the next turn until the water leaves the passage it is in. */
  private readonly lead: number;
  /** The turns that it takes to lay a whole queue, and so reach a piece not yet seen. */
  private readonly turnsToUnseen: number;
  /** By queue: how many of its pieces must be laid to reach the ones that the route has claimed. */
  private readonly dug = new Uint8Array(2);

  constructor(
    private readonly view: PlayerView,
    private readonly interval: number,
    private readonly futures: Futures,
    private readonly hurried: boolean,
    weighsFreedom: boolean,
  ) {
    this.reached = weighsFreedom ? new Int32Array(HORIZON * WORDS) : undefined;
    const { level } = view;
    this.prices = pricesOf(view);
    this.needsDrain = hasDrain(level);
    this.lead = leadOf(view, interval);
    this.turnsToUnseen = Math.max(...view.queues.map((queue) => queue.length));
  }

  /** The value of being able to switch to whichever route judged so far suits the pieces that come. */
  get freedom(): number {
    return (PIPE * (this.reached?.reduce((sum, word) => sum + countIn(word), 0) ?? 0)) / FUTURES;
  }

  value(route: PlannedRoute): number {
    const { view, interval, wanted, alive, reached, prices, needsDrain, dug } = this;
    const { level, pieces, wet } = view;
    const { sets, wait } = this.futures;
    const { squares, shapes, places, length, chart } = route;
    const goal = level.target - view.filled.length;
    wanted.fill(0);
    dug[0] = dug[1] = 0;
    alive.fill(-1);
    let time = this.lead;
    let allowed = this.hurried ? HURRY.first * interval : Number.POSITIVE_INFINITY;
    let pumped = view.pumped;
    // The places in the queue that earlier gaps have claimed, a bit for each.
    let spent = 0;
    let crossings = 0;
    let dry = prices.dry;
    let waited = 0;
    let chance = 1;
    let value = 0;
    let best = 0;
    let likely = 0;
    this.worthwhile = this.safe = 1;
    for (let place = 1; place < length; place++) {
      const square = squares[place];
      const shape = shapes[square];
      let worth = place > goal ? prices.late[square] : prices.early[square];
      const crossing = wet[square] !== 0 || (shape === CROSS && places[square] === place);
      if (crossing) {
        worth = prices.crossings[Math.min(crossings++, prices.crossings.length - 1)];
      } else if (route.isGap(square)) {
        time = Math.min(time, allowed);
        allowed += HURRY.each * interval;
        const turns = Math.max(0, Math.ceil(time / interval));
        const inHand = chart.queued[shape] & ~spent;
        const first = inHand & -inHand;
        worth = PIPE - EFFORT + prices.discard - (chart.held[square] ? prices.replace : 0);
        if (first && this.claimsInTime(first, turns)) {
          spent |= first;
          worth += THRIFT;
        } else {
          const set = setOf(shape, ++wanted[shape], Math.max(0, turns - this.turnsToUnseen));
          if (needsDrain) value -= CAUTION * (1 - shareOf(sets, set));
          // Pieces of no use keep coming while the slowest shape is awaited, and each must be put somewhere.
          const longer = Math.max(0, wanted[shape] * wait[shape] - waited);
          value -= chance * longer * prices.discard;
          waited += longer;
          chance = narrow(alive, sets, set);
        }
        if (chart.held[square]) time -= Math.max(0, level.tuning.replaceDelay - interval);
      }
      if (!crossing && --dry === 0) worth += prices.flood;
      value += chance * (place === goal && !needsDrain ? worth + CLEARING : worth);
      if (needsDrain || place <= goal || value > best) {
        best = value;
        this.worthwhile = place + 1;
      }
      if (chance > SAFE) this.safe = place + 1;
      if (chance > 0) {
        likely = place;
        for (let word = 0; reached && word < WORDS; word++) reached[place * WORDS + word] |= alive[word];
      }
      // Only for speed: most of a route is ordinary pipe.
      if (pumped === 0 && chart.open[square]) time += level.pace;
      else {
        const filling = timing(level, pieces[square], pumped);
        time += filling.span;
        pumped = filling.pumped;
      }
    }
    this.horizon = needsDrain ? HORIZON : Math.max(likely + FORESIGHT, goal + 1);
    // Hopeless routes are ranked too, so that the search can climb out: by length, and any that drains above the rest.
    const short = Math.max(0, Math.min(goal + 1, HORIZON) - length);
    if (!needsDrain) return short > 0 ? 2 * HOPELESS + best - short * PIPE : best;
    if (!route.drains) return 3 * HOPELESS + length * 10;
    return short > 0 ? 2 * HOPELESS - short * 10 : best + chance * DRAINING;
  }

  /** Claims a piece by its bit in `Chart.queued`, if those in front of it can be laid in time. */
  private claimsInTime(bit: number, turns: number): boolean {
    const { dug } = this;
    const index = 31 - Math.clz32(bit);
    const { length } = this.view.queues;
    const from = index % length;
    const depth = Math.max(dug[from], Math.floor(index / length) + 1);
    if (depth + dug[1 - from] > turns) return false;
    dug[from] = depth;
    return true;
  }
}

function leadOf(view: PlayerView, interval: number): number {
  const { head, readyAt, tick } = view;
  return (fuseLeft(view) ?? PATIENCE * interval) + head.span - head.progress - Math.max(0, readyAt - tick);
}

/** How many turns there are before the water gets to the first piece that a route lacks. */
export function turnsToFirstGap(view: PlayerView, route: PlannedRoute, interval: number): number {
  let time = leadOf(view, interval);
  let { pumped } = view;
  for (let place = 1; place < route.length && !route.isGap(route.squares[place]); place++) {
    const filling = timing(view.level, view.pieces[route.squares[place]], pumped);
    time += filling.span;
    pumped = filling.pumped;
  }
  return Math.ceil(time / interval);
}

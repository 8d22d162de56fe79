import { CROSS, HORIZONTAL, type Mask, VERTICAL } from "../../pipes/side.ts";
import { dealWeights } from "../dealer.ts";
import { hasDrain } from "../level.ts";
import { PIPES } from "../piece.ts";
import { type Award, crossAwards, fillAwards } from "../score.ts";
import { fuseLeft } from "../state.ts";
import { timing } from "../water.ts";
import type { View } from "./chart.ts";
import { K } from "./knobs.ts";
import { oddsOf, shortfall } from "./odds.ts";
import { HORIZON, type Route } from "./route.ts";

const PATIENCE = 40;

/** Whether a piece will do where a route needs a shape. A cross will do for a straight. */
export function serves(piece: Mask, shape: Mask): boolean {
  return piece === shape || (piece === CROSS && (shape === HORIZONTAL || shape === VERTICAL));
}

const pointsOf = (awards: readonly Award[]) => awards.reduce((sum, { points }) => sum + points, 0);

export class Judge {
  /** Of the route last judged: how much of it is worth building. */
  worthwhile = 1;
  private readonly odds: Float32Array[] = [];
  private readonly usable = oddsOf(K.eff);
  private readonly queued = new Uint8Array(CROSS + 1);
  private readonly wanted = new Uint8Array(CROSS + 1);
  private readonly worth: number[][];
  private readonly crossWorth: number[];
  private readonly lead: number;
  private readonly drained: boolean;

  constructor(
    private readonly view: View,
    private readonly interval: number,
  ) {
    const { level, head, queue, pieces } = view;
    const weights = dealWeights(level.tuning);
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [pipe, shape] of PIPES.entries()) {
      this.odds[shape] = oddsOf(Math.min(1, (K.boost * weights[pipe]) / total));
      for (const [turn, piece] of queue.entries()) if (serves(piece, shape)) this.queued[shape] |= 1 << turn;
    }
    this.worth = [level.target, level.target + 1].map((distance) =>
      pieces.map((piece) => (piece.kind === "bonus" ? pointsOf(fillAwards(level, piece, distance, false)) : 100)),
    );
    this.crossWorth = Array.from(
      { length: 20 },
      (_, more) => K.greed * pointsOf(crossAwards(level, view.crossed + more + 1)),
    );
    this.lead =
      (fuseLeft(view) ?? PATIENCE * interval) + head.span - head.progress - Math.max(0, view.readyAt - view.tick);
    this.drained = hasDrain(level);
  }

  value(route: Route): number {
    const { view, interval, wanted } = this;
    const { level, pieces, queue, wet } = view;
    const { tuning, target } = level;
    const { squares, shapes, exits, length } = route;
    wanted.fill(0);
    let time = this.lead;
    let pumped = view.pumped;
    let spent = 0;
    let gaps = 0;
    let crossed = 0;
    let chance = 1;
    let value = 0;
    let best = 0;
    let distance = view.filled.length;
    let safe = !this.drained && distance >= target;
    this.worthwhile = 1;
    for (let place = 1; place < length; place++) {
      const square = squares[place];
      const piece = pieces[square];
      const shape = shapes[square];
      let again = wet[square] !== 0;
      if (shape === CROSS) again = squares.indexOf(square, 1) < place;
      if (again) value += chance * this.crossWorth[Math.min(19, crossed++)];
      else if (!serves(piece.mask, shape)) {
        const turns = Math.max(0, Math.ceil(time / interval));
        const inHand = this.queued[shape] & ~spent;
        const first = inHand & -inHand;
        if (first && (turns >= queue.length || first < 1 << turns)) {
          spent |= first;
          value -= K.qgap * (31 - Math.clz32(first)) * chance;
        } else {
          const deals = Math.max(0, turns - queue.length);
          const rigid = K.a + ((1 - K.a) * K.c) / (K.c + deals);
          chance *= 1.001 - rigid * shortfall(this.odds[shape], ++wanted[shape], deals) - 0.001 * Math.min(1, deals);
          chance *= 1 - K.flat - K.b * shortfall(this.usable, ++gaps, deals);
          value -= K.gap * chance + tuning.unusedCost * 0.3;
        }
        if (piece.mask) {
          value -= tuning.replaceCost * chance + K.junk * chance;
          time -= Math.max(0, tuning.replaceDelay - interval);
        }
      }
      if (piece.kind === "pipe" && !again) value += chance * tuning.unusedCost;
      distance++;
      value += chance * this.worth[distance > target ? 1 : 0][square];
      if (distance === target && !this.drained) {
        value += chance * K.win;
        best = -Infinity;
        safe = true;
      }
      if (!safe || value > best) {
        best = value;
        this.worthwhile = place + 1;
      }
      const filling = timing(level, piece, pumped);
      time += filling.span;
      pumped = filling.pumped;
    }
    if (this.drained && route.drains && distance >= target) return best + chance * K.win;
    return safe ? best : best - K.win;
  }
}

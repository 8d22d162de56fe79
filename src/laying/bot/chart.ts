import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { CROSS, HORIZONTAL, type Mask, opposite, SIDES, VERTICAL } from "../../pipes/side.ts";
import { step } from "../flow.ts";
import { refusalAt } from "../game.ts";
import { hasDrain } from "../level.ts";
import { PIPES } from "../piece.ts";
import type { PlayerView } from "../player.ts";
import { waitsOf } from "./futures.ts";

/** In `Chart.onward`: the water would end in a drain. */
export const DRAINS = 16;

/** Numbers one side of one square, for the tables. A side is a bit, of which the highest is 8. */
export function wayOutOf(square: Square, exit: number): number {
  return square * 9 + exit;
}

/** Whether a piece will do where a route needs a shape. A cross will do for a straight. */
export function serves(piece: Mask, shape: Mask): boolean {
  return piece === shape || (piece === CROSS && (shape === HORIZONTAL || shape === VERTICAL));
}

/**
 * The rules' answers about one position, kept in tables because a search wants each of them thousands of times. It
 * lasts a whole level, and asks again only about the squares that change.
 */
export class Chart {
  /** By way out: the square that the water would meet, or NOWHERE. */
  readonly ahead: Int32Array;
  /** By way out: the side by which the piece now on that square would let it out, DRAINS, or 0 for a leak. */
  readonly onward: Uint8Array;
  /** By square: whether a piece may be laid there, and the mask of what is there now. */
  readonly open: Uint8Array;
  readonly held: Uint8Array;
  /** By square: the steps to a drain, round what is blocked or wet. */
  readonly toDrain: Uint16Array;
  /** By shape: a bit for each queued piece that would serve for it. Front pieces come first, then those behind them. */
  readonly queued = new Uint16Array(CROSS + 1);
  /** By side of entry: the sides to which the pieces that this level deals can lead. */
  readonly turns = new Uint8Array(CROSS + 1);
  readonly dealsCrosses: boolean;
  readonly hasDrain: boolean;
  private shown?: PlayerView;

  constructor(view: PlayerView) {
    const squares = view.pieces.length;
    this.ahead = new Int32Array(wayOutOf(squares, 0));
    this.onward = new Uint8Array(this.ahead.length);
    this.open = new Uint8Array(squares);
    this.held = new Uint8Array(squares);
    this.toDrain = new Uint16Array(squares);
    this.hasDrain = hasDrain(view.level);
    for (let square = 0; square < squares; square++) {
      for (const exit of SIDES) this.ahead[wayOutOf(square, exit)] = neighbour(view.grid, square, exit);
    }
    const wait = waitsOf(view.level.tuning);
    this.dealsCrosses = Number.isFinite(wait[CROSS]);
    for (const shape of PIPES.filter((shape) => shape !== CROSS && Number.isFinite(wait[shape]))) {
      for (const entry of SIDES) if (shape & entry) this.turns[entry] |= shape & ~entry;
    }
  }

  update(view: PlayerView): void {
    const { pieces, wet, queues } = view;
    const { pieces: piecesBefore = [], wet: wetBefore = [] } = this.shown ?? {};
    for (let square = 0; square < pieces.length; square++) {
      if (pieces[square] !== piecesBefore[square] || wet[square] !== wetBefore[square]) this.ask(view, square);
    }
    if (this.hasDrain && wet !== wetBefore) this.measureToDrain(view);
    this.shown = view;
    this.queued.fill(0);
    for (const [from, queue] of queues.entries()) {
      for (const [depth, piece] of queue.entries()) {
        for (const shape of PIPES) if (serves(piece, shape)) this.queued[shape] |= 1 << (depth * queues.length + from);
      }
    }
  }

  private ask(view: PlayerView, square: Square): void {
    this.open[square] = Number((refusalAt(view, square) ?? "busy") === "busy");
    this.held[square] = view.pieces[square].mask;
    for (const side of SIDES) {
      const from = { square: this.ahead[wayOutOf(square, side)], exit: opposite(side) };
      if (from.square === NOWHERE) continue;
      const next = step(view, from);
      this.onward[wayOutOf(from.square, from.exit)] = next.end ? (next.end === "drain" ? DRAINS : 0) : next.exit;
    }
  }

  private measureToDrain({ pieces, wet }: PlayerView): void {
    const steps = this.toDrain.fill(0);
    const reached = new Set([...pieces.keys()].filter((square) => pieces[square].kind === "drain"));
    for (const square of reached) {
      for (const side of SIDES) {
        const next = this.ahead[wayOutOf(square, side)];
        if (next === NOWHERE || reached.has(next)) continue;
        if (!this.open[next] && !(pieces[next].mask & ~wet[next] & opposite(side))) continue;
        steps[next] = steps[square] + 1;
        reached.add(next);
      }
    }
  }
}

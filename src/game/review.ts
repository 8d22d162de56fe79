// What a laying game came to for one seat, in figures.

import { outlookOf } from "../laying/water.ts";
import type { Square } from "../pipes/grid.ts";
import { secondsOf, ticksOf } from "../pipes/ticks.ts";
import type { Work } from "../pipes/work.ts";
import { familyOf, type GameEvent } from "./families.ts";
import type { Replay } from "./replay.ts";
import { Timeline } from "./timeline.ts";

export interface Review {
  readonly seat: number;
  readonly laid: number;
  readonly piecesPerMinute: number;
  /** The share of the pieces laid that never filled, from 0 to 1. */
  readonly waste: number;
  readonly linkUps: number;
  /** In a duel, the rocks that the seat sent and stopped. */
  readonly rocks?: { readonly sent: number; readonly stopped: number };
  /** How many pipes the line ran ahead of the water at even steps through the last board, and when that began. */
  readonly leads: readonly number[];
  readonly leadsFrom: number;
}

/** As many as a terminal has columns for. */
const SAMPLES = 40;

/** Ticks played between pauses. */
const STRIDE = ticksOf(5);

/** Counts what one seat does, from the events of a game. */
class Counts {
  laid = 0;
  filled = 0;
  linkUps = 0;
  sent = 0;
  stopped = 0;
  /** The squares that hold a piece of this seat's which has yet to fill. */
  private readonly dry = new Set<Square>();

  constructor(
    private readonly seat: number,
    private readonly ownBoard: boolean,
  ) {}

  newBoard(): void {
    this.dry.clear();
  }

  hear(event: GameEvent): void {
    const own = !("seat" in event) || (event.seat ?? this.seat) === this.seat;
    if (!own && this.ownBoard) return;
    if (event.type === "round-started") this.newBoard();
    else if (event.type === "filled") this.filled += Number(this.dry.delete(event.square));
    else if (event.type === "laid" && !own) this.dry.delete(event.square);
    else if (own) this.count(event);
  }

  private count(event: GameEvent): void {
    if (event.type === "laid") {
      this.laid++;
      this.dry.add(event.square);
    } else if (event.type === "linked") this.linkUps++;
    else if (event.type === "fired") this.sent += event.rocks;
    else if (event.type === "attacked" && event.strike) this.sent += event.targets.length;
    else if (event.type === "blocked") this.stopped++;
    else if (event.type === "cancelled") this.stopped += event.targets.length;
  }
}

export function* reviewOf({ rounds, mode }: Replay, seat: number): Work<Review> {
  const duel = familyOf(mode) === "duel";
  const counts = new Counts(seat, duel);
  const leads: number[] = [];
  const ticks = rounds.reduce((sum, round) => sum + round.ticks, 0);
  for (const [index, round] of rounds.entries()) {
    const timeline = new Timeline(round, round.commands);
    const last = index === rounds.length - 1;
    const steps = last ? SAMPLES : 1;
    counts.newBoard();
    for (let step = 1; step <= steps; step++) {
      const until = Math.round((round.ticks * step) / steps);
      do {
        for (const event of timeline.advance(Math.min(STRIDE, until - timeline.tick))) counts.hear(event);
        yield index / rounds.length;
      } while (timeline.tick < until);
      const game = last && timeline.rules.laying?.(timeline.game, seat);
      if (game) leads.push(outlookOf(game).path.length);
    }
  }
  const { laid, filled, linkUps, sent, stopped } = counts;
  return {
    seat,
    laid,
    piecesPerMinute: ticks > 0 ? (60 * laid) / secondsOf(ticks) : 0,
    waste: laid > 0 ? 1 - filled / laid : 0,
    linkUps,
    rocks: duel ? { sent, stopped } : undefined,
    leads,
    leadsFrom: ticks - rounds[rounds.length - 1].ticks,
  };
}

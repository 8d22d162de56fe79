import type { Decision } from "../laying/player.ts";
import type { Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { finish, type Work } from "../pipes/work.ts";
import type { Command } from "./families.ts";
import type { Match } from "./match.ts";
import type { Timeline } from "./timeline.ts";

/** Gives one seat's commands, and does nothing else. A long decision may be given as work. */
export interface Controller {
  decide(match: Match): Decision<Command> | Work<Decision<Command>>;
  /** Where its cursor is, if it shows one. */
  readonly cursor?: Square;
}

/** Moves a match on, by time and by the commands of the people at this machine. */
export interface Drive {
  advance(ticks: number): void;
  send(seat: number, command: Command): void;
}

/** A game has no known length, so work on one is said to be half done after this long. */
const USUAL_GAME = ticksOf(60);

/** The one loop. It asks each controller when its wait is over, and a person sends a command when they please. */
export class Loop implements Drive {
  /** The tick on which each seat is next asked, and the timeline that those ticks belong to. */
  private due: number[] = [];
  private timeline?: Timeline;

  /** A seat with no controller is a person's. */
  constructor(
    private readonly match: Match,
    private readonly controllers: readonly (Controller | undefined)[],
  ) {}

  send(seat: number, command: Command): void {
    this.match.apply({ ...command, ...(seat > 0 && { seat }) });
  }

  advance(ticks: number): void {
    finish(this.running(ticks));
  }

  /** Runs for so many ticks, until the round is over, or until `enough` says so. It pauses after each decision. */
  *running(ticks = Number.POSITIVE_INFINITY, enough?: () => boolean): Work<void> {
    const { match } = this;
    if (this.timeline !== match.timeline) this.askAfresh();
    const until = match.timeline.tick + ticks;
    while (!match.over && !enough?.()) {
      const now = match.timeline.tick;
      const seat = this.due.findIndex((due) => due <= now);
      if (seat >= 0) yield* this.ask(seat, now);
      else if (now === until) return;
      else if (match.advance(Math.min(until, ...this.due) - now).some(({ type }) => type === "round-ended")) {
        this.askAfresh();
      }
    }
  }

  private *ask(seat: number, now: number): Work<void> {
    const progress = now / (now + USUAL_GAME);
    let decision = (this.controllers[seat] as Controller).decide(this.match);
    while (!("wait" in decision)) {
      const step: IteratorResult<number, Decision<Command>> = decision.next();
      if (step.done) decision = step.value;
      else yield progress;
    }
    if (decision.command) this.send(seat, decision.command);
    this.due[seat] = now + decision.wait;
    yield progress;
  }

  /** Whatever a controller was waiting for ends with the round. */
  private askAfresh(): void {
    this.timeline = this.match.timeline;
    this.due = this.controllers.map((controller) => (controller ? 0 : Number.POSITIVE_INFINITY));
  }
}

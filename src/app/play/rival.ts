import { RIVAL_SCRIPT } from "../../catalog/first-duel.ts";
import type { Request } from "../../catalog/request.ts";
import { RIVALS } from "../../catalog/rivals.ts";
import type { Command } from "../../game/families.ts";
import type { Controller } from "../../game/loop.ts";
import { duelController, recorded } from "../../game/programs.ts";
import { RivalBot } from "../../laying/duel/rival.ts";
import type { Sight } from "../../laying/duel/tactics.ts";
import type { Decision } from "../../laying/player.ts";
import { clamp } from "../../pipes/clamp.ts";
import { coordinates, type Grid, NOWHERE, type Square, squareAt } from "../../pipes/grid.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Work } from "../../pipes/work.ts";
import type { Host } from "../services/host.ts";
import { openingSquare } from "./seat.ts";

/** Milliseconds of thought in a frame's ticks. A rival that has not made up its mind in time lays late, as a person would. */
const THOUGHT = 0.5;
const FRAME = 2;

/** The cursor crosses a square in this many ticks, unless it has far to go. */
const STRIDE = ticksOf(0.1);

interface Intent {
  /** The tick on which the piece is due. */
  readonly due: number;
  /** Until it has been thought through. */
  thinking?: Work<Square | undefined>;
  aim?: Square;
  stride: number;
}

/** What plays a seat for a rung of the ladder. The first duel's rival follows a script. */
export function rivalController({ kind, seed }: Request, rung: number, seat: number, host: Host): Controller {
  if (kind === "tutorial") return recorded(RIVAL_SCRIPT);
  return duelController((dice) => new WatchedRival(new RivalBot(RIVALS[rung - 1].style, dice), host), seat, seed);
}

/** A bot that a person watches for a round. It thinks a little in each frame, walks its cursor to the square, and lays. */
class WatchedRival {
  cursor: Square = NOWHERE;
  private intent?: Intent;

  constructor(
    private readonly bot: RivalBot,
    private readonly host: Host,
  ) {}

  next(sight: Sight): Decision<Command> {
    const { grid, tick } = sight;
    if (this.cursor === NOWHERE) this.cursor = openingSquare(sight);
    if (!this.intent) {
      if (this.bot.fires(sight)) return { wait: 1, command: { type: "fire" } };
      const { ticks, thinking } = this.bot.turn(sight);
      this.intent = { due: tick + ticks, thinking, stride: STRIDE };
    }
    const { intent } = this;
    this.think(intent, grid, tick);
    if (intent.thinking) return { wait: FRAME };
    this.walk(intent, grid, tick);
    if (tick < intent.due) return { wait: Math.min(intent.stride, intent.due - tick) };
    this.intent = undefined;
    return { wait: 0, command: intent.aim === undefined ? undefined : { type: "lay", square: intent.aim } };
  }

  private think(intent: Intent, grid: Grid, tick: number): void {
    const until = this.host.clock() + THOUGHT;
    while (intent.thinking && this.host.clock() < until) {
      const step = intent.thinking.next();
      if (!step.done) continue;
      intent.thinking = undefined;
      intent.aim = step.value;
      const strides = this.wayTo(grid, intent.aim).length + 1;
      intent.stride = clamp(Math.floor((intent.due - tick) / strides), 1, STRIDE);
    }
  }

  /** Sets off as late as it can, and rests on the square for one stride before laying. */
  private walk({ aim, due, stride }: Intent, grid: Grid, tick: number): void {
    const way = this.wayTo(grid, aim);
    const stridesLeft = Math.max(0, Math.floor((due - tick) / stride));
    this.cursor = way[way.length - 1 - stridesLeft] ?? this.cursor;
  }

  /** The squares from the cursor to another, across and then down. */
  private wayTo(grid: Grid, aim: Square = this.cursor): Square[] {
    const [toX, toY] = coordinates(grid, aim);
    const way: Square[] = [];
    for (let [x, y] = coordinates(grid, this.cursor); x !== toX || y !== toY; way.push(squareAt(grid, x, y))) {
      if (x === toX) y += Math.sign(toY - y);
      else x += Math.sign(toX - x);
    }
    return way;
  }
}

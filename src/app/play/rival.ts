import { RIVAL_SCRIPT } from "../../catalog/first-duel.ts";
import type { Command } from "../../game/families.ts";
import type { Controller } from "../../game/loop.ts";
import type { Match } from "../../game/match.ts";
import { diceFor } from "../../game/programs.ts";
import { RivalBot, type Style } from "../../laying/duel/rival.ts";
import { type DuelGame, roundOf } from "../../laying/duel/state.ts";
import { sightOf } from "../../laying/duel/tactics.ts";
import type { Decision } from "../../laying/player.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Grid } from "../../pipes/grid.ts";
import { coordinates, type Square, squareAt } from "../../pipes/grid.ts";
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
  /** The tick of the match on which the piece is due. */
  readonly due: number;
  /** Until it has been thought through. */
  thinking?: Work<Square | undefined>;
  aim?: Square;
  stride: number;
}

/** A bot that a person watches in a duel. It thinks a little in each frame, walks its cursor to the square, and lays. */
export class RivalHand implements Controller {
  cursor: Square = 0;
  private seated?: { readonly round: number; readonly bot: RivalBot };
  private intent?: Intent;

  constructor(
    private readonly style: Style,
    private readonly seat: number,
    private readonly seed: string,
    private readonly host: Pick<Host, "clock">,
  ) {}

  decide({ game }: Match): Decision<Command> {
    const duel = game as DuelGame;
    if (duel.resumesAt !== undefined) return { wait: duel.resumesAt - duel.tick };
    const bot = this.botIn(duel);
    if (!this.intent) {
      const sight = sightOf(duel, this.seat);
      if (bot.fires(sight)) return { wait: 1, command: { type: "fire" } };
      const { ticks, thinking } = bot.turn(sight);
      this.intent = { due: duel.tick + ticks, thinking, stride: STRIDE };
    }
    const { intent } = this;
    const { grid } = duel.level;
    this.think(intent, grid, duel.tick);
    if (intent.thinking) return { wait: FRAME };
    this.walk(intent, grid, duel.tick);
    if (duel.tick < intent.due) return { wait: Math.min(intent.stride, intent.due - duel.tick) };
    this.intent = undefined;
    return { wait: 0, command: intent.aim === undefined ? undefined : { type: "lay", square: intent.aim } };
  }

  private botIn(duel: DuelGame): RivalBot {
    const round = roundOf(duel);
    if (this.seated?.round !== round) {
      this.seated = { round, bot: new RivalBot(this.style, diceFor(this.seed, round, this.seat)) };
      this.cursor = openingSquare(duel.duellists[this.seat].game);
      this.intent = undefined;
    }
    return this.seated.bot;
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

/** The first duel's rival. */
export class ScriptedRival implements Controller {
  cursor?: Square;
  private next = 0;

  decide({ game: { tick } }: Match): Decision<Command> {
    const line = RIVAL_SCRIPT.at(this.next);
    if (!line || tick < line.tick) return { wait: (line?.tick ?? Number.POSITIVE_INFINITY) - tick };
    this.next++;
    if (line.command.type === "lay") this.cursor = line.command.square;
    return { wait: 0, command: line.command };
  }
}

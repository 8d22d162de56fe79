import { diceFor } from "../../game/duel-play.ts";
import type { Cursor } from "../../game/scene.ts";
import { RivalBot, type Style, sightOf } from "../../laying/duel/rival.ts";
import { type DuelGame, inPlay, roundOf } from "../../laying/duel/state.ts";
import { coordinates, type Square, squareAt } from "../../pipes/grid.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Work } from "../../pipes/work.ts";
import type { Services } from "../services/services.ts";
import { PairSeat } from "./pair-seat.ts";
import type { Played } from "./seat.ts";

/** Milliseconds of thought in one frame. A rival that has not made up its mind in time lays late, as a person would. */
const THOUGHT_PER_FRAME = 0.5;

/** The cursor crosses a square in this many ticks, unless it has far to go. */
const STRIDE = ticksOf(0.1);

interface Move {
  /** The tick of the match on which the piece is due. */
  readonly due: number;
  /** Until it has been thought through. */
  thinking?: Work<Square | undefined>;
  aim?: Square;
  stride: number;
}

/** A bot in a duel. It looks, thinks a little in each frame, walks its cursor to the square, and lays. */
export class RivalSeat extends PairSeat {
  private bot?: RivalBot;
  private underWay?: Move;

  constructor(
    played: Played,
    services: Services,
    number: number,
    private readonly style: Style,
  ) {
    super(played, services, number);
  }

  private get duel(): DuelGame {
    return this.recording.game as DuelGame;
  }

  override get dueIn(): number {
    const left = (this.underWay?.due ?? 0) - this.duel.tick;
    return left > 0 ? left : Number.POSITIVE_INFINITY;
  }

  override openRound(): void {
    super.openRound();
    this.bot = new RivalBot(this.style, diceFor(this.played.request.seed, roundOf(this.duel), this.number));
    this.begin(this.bot);
  }

  /** It is always in view, and never takes the keyboard's focus. */
  protected override get cursor(): Cursor {
    return { square: this.square, by: "pointer" };
  }

  override act(): boolean {
    return false;
  }

  override point(): void {}

  override playOn(): void {
    const { bot, duel } = this;
    if (!bot || !inPlay(duel)) return;
    const move = this.underWay ?? this.begin(bot);
    this.think(move);
    if (move.thinking) return;
    this.walk(move);
    if (duel.tick < move.due) return;
    if (move.aim !== undefined) this.lay(move.aim);
    this.begin(bot);
  }

  private begin(bot: RivalBot): Move {
    const { ticks, thinking } = bot.turn(sightOf(this.duel, this.number));
    this.underWay = { due: this.duel.tick + ticks, thinking, stride: STRIDE };
    return this.underWay;
  }

  private think(move: Move): void {
    const { host } = this.services;
    const until = host.clock() + THOUGHT_PER_FRAME;
    while (move.thinking && host.clock() < until) {
      const step = move.thinking.next();
      if (!step.done) continue;
      move.thinking = undefined;
      move.aim = step.value;
      const strides = this.wayTo(move.aim).length + 1;
      move.stride = Math.max(1, Math.min(STRIDE, Math.floor((move.due - this.duel.tick) / strides)));
    }
  }

  /** Sets off as late as it can, and rests on the square for one stride before laying. */
  private walk({ aim, due, stride }: Move): void {
    const way = this.wayTo(aim);
    const stridesLeft = Math.max(0, Math.floor((due - this.duel.tick) / stride));
    this.square = way[way.length - 1 - stridesLeft] ?? this.square;
  }

  /** The squares from the cursor to another, across and then down. */
  private wayTo(aim: Square = this.square): Square[] {
    const { grid } = this.game;
    const [toX, toY] = coordinates(grid, aim);
    const way: Square[] = [];
    for (let [x, y] = coordinates(grid, this.square); x !== toX || y !== toY; way.push(squareAt(grid, x, y))) {
      if (x === toX) y += Math.sign(toY - y);
      else x += Math.sign(toX - x);
    }
    return way;
  }
}

import { Bot } from "../laying/bot/bot.ts";
import { applyLaying, startLaying } from "../laying/game.ts";
import { rushLevel } from "../laying/rush.ts";
import type { LayingGame } from "../laying/state.ts";
import { advanceLaying } from "../laying/water.ts";
import { ticksOf } from "../pipes/ticks.ts";
import type { Work } from "../pipes/work.ts";
import { dealOf, type GameEvent } from "./game.ts";
import { type LayingScene, layingScene } from "./scene.ts";

const RATE = 3;
const LEVEL = 4;
const BREATHER = ticksOf(2.5);

const HEAD_START = ticksOf(6);

/** The bot, playing one Rush level after another behind the title. */
export class Demo {
  private played = 0;
  private bot = new Bot(RATE);
  private game: LayingGame;
  private wait = 0;

  constructor(private readonly seed: string) {
    this.game = this.nextGame();
  }

  /** Hurries on to running water. The bot has much to decide on the way, which must not hold up the first frame. */
  *hurry(): Work<void> {
    while (this.game.tick < HEAD_START && this.game.phase !== "over") {
      yield this.game.tick / HEAD_START;
      this.advance(Math.max(1, this.wait));
    }
  }

  private nextGame(): LayingGame {
    const seed = `${this.seed} ${this.played++}`;
    this.bot = new Bot(RATE);
    return startLaying({ ...rushLevel(seed, LEVEL), fuse: ticksOf(3), pace: ticksOf(0.65) }, dealOf(seed, LEVEL));
  }

  advance(ticks: number): GameEvent[] {
    const events: GameEvent[] = [];
    for (let left = ticks; left > 0; ) {
      if (this.wait === 0) events.push(...this.decide());
      const passing = Math.min(left, this.wait);
      const outcome = advanceLaying(this.game, passing);
      const ended = outcome.game.phase === "over" && this.game.phase !== "over";
      this.game = outcome.game;
      this.wait = ended ? BREATHER : this.wait - passing;
      events.push(...outcome.events);
      left -= passing;
    }
    return events;
  }

  private decide(): readonly GameEvent[] {
    if (this.game.phase === "over") this.game = this.nextGame();
    const { wait, command } = this.bot.next(this.game);
    this.wait = wait;
    if (!command) return [];
    const { game, events } = applyLaying(this.game, command);
    this.game = game;
    return events;
  }

  scene(fraction: number): LayingScene {
    return { ...layingScene(this.game, fraction), alarm: 0 };
  }
}

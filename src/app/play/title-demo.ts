import type { GameEvent } from "../../game/families.ts";
import { dealOf } from "../../game/replay.ts";
import { type LayingScene, layingScene } from "../../game/scene.ts";
import { Bot } from "../../laying/bot/bot.ts";
import { applyLaying, startLaying } from "../../laying/game.ts";
import type { Decision } from "../../laying/player.ts";
import { rushLevel } from "../../laying/rush.ts";
import type { LayingGame } from "../../laying/state.ts";
import { advanceLaying } from "../../laying/water.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Work } from "../../pipes/work.ts";
import type { Running } from "../services/clock.ts";
import { type Services, wantsStill } from "../services/services.ts";

const RATE = 3;
const LEVEL = 4;
const BREATHER = ticksOf(2.5);

const HEAD_START = ticksOf(6);

/** The bot, playing one Rush level after another behind the title. */
export class TitleDemo implements Running {
  readonly speed = 100;
  private readonly seed: string;
  private played = 0;
  private bot = new Bot(RATE);
  private current?: LayingGame;
  private wait = 0;
  private phase: "unseen" | "hurrying" | "playing" = "unseen";

  constructor(private readonly services: Services) {
    this.seed = services.host.unique();
  }

  private get game(): LayingGame {
    this.current ??= this.nextGame();
    return this.current;
  }

  get rest(): number {
    return this.phase === "playing" && !wantsStill(this.services) ? 0 : Number.POSITIVE_INFINITY;
  }

  private begin(): void {
    this.phase = "hurrying";
    this.services.tasks.runLater(this.hurry(), {
      done: () => {
        this.phase = "playing";
      },
      // The title screen works as well over a still board.
      failed() {},
    });
  }

  /** Hurries on to running water. The bot has much to decide on the way, which must not hold up the menu. */
  private *hurry(): Work<void> {
    while (this.game.tick < HEAD_START && this.game.phase !== "over") {
      this.follow(yield* this.bot.deciding(this.game));
      this.pass(this.wait);
    }
  }

  private nextGame(): LayingGame {
    const seed = `${this.seed} ${this.played++}`;
    this.bot = new Bot(RATE);
    return startLaying({ ...rushLevel(seed, LEVEL), fuse: ticksOf(3), pace: ticksOf(0.65) }, dealOf(seed, LEVEL));
  }

  advance(ticks: number): void {
    const events: GameEvent[] = [];
    for (let left = ticks; left > 0; ) {
      if (this.wait === 0) {
        if (this.game.phase === "over") this.current = this.nextGame();
        events.push(...this.follow(this.bot.next(this.game)));
      }
      const passing = Math.min(left, this.wait);
      events.push(...this.pass(passing));
      left -= passing;
    }
    this.services.outbox.postGame(events);
  }

  private pass(ticks: number): readonly GameEvent[] {
    const { game, events } = advanceLaying(this.game, ticks);
    const ended = game.phase === "over" && this.game.phase !== "over";
    this.current = game;
    this.wait = ended ? BREATHER : this.wait - ticks;
    return events;
  }

  private follow({ wait, command }: Decision): readonly GameEvent[] {
    this.wait = wait;
    if (!command) return [];
    const { game, events } = applyLaying(this.game, command);
    this.current = game;
    return events;
  }

  /** The game begins when it is first asked for, so a face that never shows it pays nothing. */
  scene(fraction: number): LayingScene {
    if (this.phase === "unseen") this.begin();
    return { ...layingScene(this.game, fraction), alarm: 0 };
  }
}

import { Loop } from "../../game/loop.ts";
import type { Match } from "../../game/match.ts";
import { type LayingScene, layingScene } from "../../game/scene.ts";
import { rushLevel } from "../../laying/rush.ts";
import type { LayingGame } from "../../laying/state.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Running } from "../services/clock.ts";
import { inPart, isLoaded } from "../services/parts.ts";
import { type Services, wantsStill } from "../services/services.ts";

const programs = inPart("bot", () => import("../../game/programs.ts"));

const RATE = 3;
const LEVEL = 4;
const BREATHER = ticksOf(2.5);

const HEAD_START = ticksOf(6);

/** The bot, playing one Rush level after another behind the title. */
export class TitleDemo implements Running {
  readonly speed = 100;
  private readonly seed: string;
  private played = 0;
  private current?: { readonly match: Match; readonly loop: Loop };
  /** Ticks since the last level ended. */
  private rested = 0;
  private phase: "unseen" | "hurrying" | "playing" = "unseen";

  constructor(private readonly services: Services) {
    this.seed = services.host.unique();
  }

  private get level(): { readonly match: Match; readonly loop: Loop } {
    this.current ??= this.nextLevel();
    return this.current;
  }

  get idleFor(): number {
    return this.phase === "playing" && !wantsStill(this.services) ? 0 : Number.POSITIVE_INFINITY;
  }

  private begin(): void {
    this.phase = "hurrying";
    // It hurries on to running water. The bot has much to decide on the way, which must not hold up the menu.
    this.services.tasks.runLater(this.level.loop.running(HEAD_START), {
      done: () => {
        this.phase = "playing";
      },
      // The title screen works as well over a still board.
      failed() {},
    });
  }

  private nextLevel() {
    const seed = `${this.seed} ${this.played++}`;
    const level = { ...rushLevel(seed, LEVEL), fuse: ticksOf(3), pace: ticksOf(0.65) };
    const match = programs().matchOn(level, seed, LEVEL);
    match.watch((events) => this.phase === "playing" && this.services.outbox.postGame(events, match));
    this.rested = 0;
    return { match, loop: new Loop(match, [programs().botController(RATE)]) };
  }

  advance(ticks: number): void {
    if (this.level.match.over) this.rested += ticks;
    if (this.rested >= BREATHER) this.current = this.nextLevel();
    this.level.loop.advance(ticks);
  }

  /** The game begins when it is first asked for with its part loaded, so a face that never shows it pays nothing. */
  scene(fraction: number): LayingScene | undefined {
    if (!isLoaded("bot")) return undefined;
    if (this.phase === "unseen") this.begin();
    return { ...layingScene(this.level.match.game as LayingGame, fraction), alarm: 0 };
  }
}

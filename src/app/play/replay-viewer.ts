import type { Request } from "../../catalog/request.ts";
import { requestOf } from "../../catalog/request.ts";
import { type World, worldOf } from "../../catalog/worlds.ts";
import { Playback } from "../../game/playback.ts";
import type { Replay } from "../../game/replay.ts";
import type { Scene } from "../../game/scene.ts";
import { cornersOf, layingIn } from "../../game/scene.ts";
import { verifyReplay } from "../../game/verify.ts";
import type { LayingGame } from "../../laying/state.ts";
import { duration, resultLine } from "../../messages/figures.ts";
import { TOUR } from "../../messages/flow-steps.ts";
import { REPLAY } from "../../messages/replay.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Action } from "../controls/keys.ts";
import type { Running } from "../services/clock.ts";
import type { Services } from "../services/services.ts";
import { FlowTour } from "./flow-tour.ts";
import { occupantsOf } from "./lineup.ts";
import { layingReadout, turningReadout } from "./readout.ts";
import { scoreboardOf } from "./scoreboard.ts";
import type { Button, Status } from "./status.ts";

const SPEEDS = [25, 50, 100, 200, 400, 800, 1600];
const SKIP = ticksOf(5);

/** A replay being watched. */
export class ReplayViewer implements Running {
  speed = 100;
  /** Whether it plays out to the outcome, score and time that it records. */
  private matches?: boolean;
  private paused = false;
  private tour?: FlowTour;
  private readonly playback: Playback;
  private readonly request: Request;

  constructor(
    private readonly replay: Replay,
    private readonly services: Pick<Services, "faceState" | "outbox">,
  ) {
    this.request = requestOf(replay);
    this.playback = new Playback(replay);
    services.outbox.announce(REPLAY.opened(replay.title));
  }

  private get ended(): boolean {
    return this.playback.position >= this.playback.length;
  }

  private get playing(): boolean {
    return !this.paused && !this.ended;
  }

  private get summary(): string {
    const { title, mode, result, assisted } = this.replay;
    if (this.ended) this.matches ??= verifyReplay(this.replay).matches;
    return REPLAY.summary(title, resultLine(mode, result, assisted), this.ended && !this.matches);
  }

  /** The game for "How it works", which follows the water of one player. */
  private get explicable(): LayingGame | undefined {
    const scene = layingIn(this.playback.view(undefined, 0));
    return scene && cornersOf(scene).length === 1 ? scene.game : undefined;
  }

  get world(): World {
    return worldOf(this.request, this.playback.level);
  }

  get rest(): number {
    return this.playing ? 0 : Number.POSITIVE_INFINITY;
  }

  advance(ticks: number): void {
    if (!this.playing) return;
    this.services.outbox.postGame(this.playback.advance(ticks));
    if (this.ended) this.services.outbox.announce(REPLAY.over(this.summary));
  }

  pause(): void {
    this.paused = true;
  }

  /** Jumps to a place from 0 to 1. */
  seek(fraction: number): void {
    this.tour = undefined;
    this.playback.seek(fraction * this.playback.length);
  }

  /** Returns whether the action meant anything here. */
  act(action: Action): boolean {
    const { playback, tour } = this;
    if (tour) {
      if (action !== "explain" && action !== "back") return tour.act(action);
      this.tour = undefined;
      return true;
    }
    switch (action) {
      case "explain": {
        const game = this.explicable;
        if (!game) return false;
        this.pause();
        this.tour = new FlowTour(game, this.services);
        return true;
      }
      case "use":
      case "enter":
      case "pause":
        this.paused = this.playing;
        if (this.ended) playback.seek(0);
        return true;
      case "restart":
        playback.seek(0);
        return true;
      case "left":
      case "right":
        playback.seek(playback.position + (action === "left" ? -SKIP : SKIP));
        return true;
      case "up":
      case "down":
        this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + (action === "up" ? 1 : -1)] ?? this.speed;
        this.services.outbox.announce(REPLAY.speed(this.speed));
        return true;
      case "stepOn":
        this.pause();
        this.services.outbox.postGame(playback.step());
        return true;
      case "stepBack":
        this.pause();
        playback.stepBack();
        return true;
      default:
        return false;
    }
  }

  scene(fraction: number): Scene {
    return this.tour?.scene() ?? this.playback.view(undefined, this.playing ? fraction : 0);
  }

  status(): Status {
    const { replay, playback } = this;
    const { position, length, level, score } = playback;
    const scene = this.scene(0);
    const laying = layingIn(scene);
    const { stats } = scene.family === "laying" ? layingReadout(scene, level, score) : turningReadout(scene);
    return {
      title: replay.title,
      stats: stats.slice(0, 2),
      scoreboard: laying && scoreboardOf(laying, occupantsOf(this.request, cornersOf(laying).length)),
      meter: {
        kind: "replay",
        label: REPLAY.meter(this.speed),
        text: `${duration(position)} / ${duration(length)}`,
        fraction: length === 0 ? 1 : position / length,
      },
      prompt: this.summary,
      buttons: [
        { action: "back", label: REPLAY.close },
        { action: "stepBack", label: REPLAY.stepBack },
        { action: "stepOn", label: REPLAY.step },
        ...this.choices(),
        { action: "use", label: this.playing ? REPLAY.pause : this.ended ? REPLAY.again : REPLAY.play, main: true },
      ],
      ...this.tour?.status(),
      assisted: replay.assisted,
    };
  }

  /** The speed matters only while it plays, which leaves room for what is done with a still moment. */
  private choices(): Button[] {
    const speeds: Button[] = [
      { action: "down", label: REPLAY.slower },
      { action: "up", label: REPLAY.faster },
    ];
    return this.playing || !this.explicable ? speeds : [{ action: "explain", label: TOUR.title }];
  }
}

import { type World, worldOf } from "../../catalog/chapters.ts";
import { type Request, requestOf } from "../../catalog/request.ts";
import { isStandard } from "../../catalog/standard.ts";
import type { GameEvent } from "../../game/families.ts";
import { verifyReplay } from "../../game/match.ts";
import type { Moment } from "../../game/moments.ts";
import { Playback } from "../../game/playback.ts";
import { type Instant, isAssisted, type Replay } from "../../game/replay.ts";
import { type LayingScene, layingIn, type Scene } from "../../game/scene.ts";
import { restingPlace } from "../../laying/game.ts";
import type { LayingGame } from "../../laying/state.ts";
import { duration, resultLine } from "../../messages/figures.ts";
import { TOUR } from "../../messages/flow-steps.ts";
import { momentText, REPLAY, REVIEW } from "../../messages/replay.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Action } from "../controls/keys.ts";
import type { Running } from "../services/clock.ts";
import type { Services } from "../services/services.ts";
import { FlowTour } from "./flow-tour.ts";
import { occupantsOf } from "./lineup.ts";
import { type PuzzleGame, puzzleStats } from "./puzzle-seat.ts";
import { scoreboardOf } from "./scoreboard.ts";
import { type Button, layingReadout, type Status } from "./status.ts";

const SPEEDS = [25, 50, 100, 200, 400, 800, 1600];
const SKIP = ticksOf(5);

/** Whose eyes a replay is seen through, and a moment of its review to open at. */
export interface Vantage {
  readonly seat?: number;
  readonly moment?: Moment;
}

/** A replay being watched. */
export class ReplayViewer implements Running {
  speed = 100;
  /** Whether it plays out to the outcome, score and time that it records. */
  private matches?: boolean;
  private paused = false;
  /** The play that has been shown without a jump, and the position that it has reached. */
  private stretch = { position: 0 };
  private tour?: FlowTour;
  readonly seat?: number;
  private readonly moment?: Moment;
  private readonly playback: Playback;
  private readonly request: Request;
  private readonly assisted: boolean;
  private readonly standard: boolean;

  constructor(
    readonly replay: Replay,
    private readonly services: Pick<Services, "faceState" | "outbox">,
    vantage: Vantage = {},
  ) {
    this.request = requestOf(replay);
    this.assisted = isAssisted(replay);
    this.standard = isStandard(replay);
    this.playback = new Playback(replay);
    this.seat = vantage.seat ?? this.request.seat;
    this.moment = vantage.moment;
    if (this.moment) this.playback.goTo(this.moment.instant);
    this.paused = this.moment !== undefined;
    services.outbox.announce(this.moment ? momentText(this.moment) : REPLAY.opened(replay.title));
  }

  private get ended(): boolean {
    return this.playback.position >= this.playback.length;
  }

  private get playing(): boolean {
    return !this.paused && !this.ended;
  }

  /** The place on show, if the game could be played on from it. */
  get instant(): Instant | undefined {
    return this.playback.match.over ? undefined : this.playback.instant;
  }

  /** The review's moment, whenever the replay stands at it. */
  private get shownMoment(): Moment | undefined {
    const { moment, playback } = this;
    const { round, tick, played } = playback.instant;
    return round === moment?.instant.round && tick === moment.instant.tick && played === moment.instant.played
      ? moment
      : undefined;
  }

  private get summary(): string {
    const { title, mode, result } = this.replay;
    if (this.ended) this.matches ??= verifyReplay(this.replay).matches;
    const summary = REPLAY.summary(title, resultLine(mode, result, this.assisted), this.ended && !this.matches);
    return this.standard ? summary : `${summary} ${REPLAY.edited}`;
  }

  /** The game for "How it works", which follows the water of one player. */
  private get explicable(): LayingGame | undefined {
    const { match } = this.playback;
    return match.seats === 1 ? layingIn(match.view())?.game : undefined;
  }

  get world(): World {
    return worldOf(this.request, this.playback.match.level);
  }

  get idleFor(): number {
    return this.playing ? 0 : Number.POSITIVE_INFINITY;
  }

  advance(ticks: number): void {
    if (!this.playing) return;
    this.post(() => this.playback.advance(ticks));
    if (this.ended) this.services.outbox.announce(REPLAY.over(this.summary));
  }

  private post(play: () => readonly GameEvent[]): void {
    if (this.stretch.position !== this.playback.position) this.stretch = { position: 0 };
    this.services.outbox.postGame(play(), this.stretch);
    this.stretch.position = this.playback.position;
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
        this.post(() => playback.step());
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
    const scene = this.tour?.scene() ?? this.playback.match.view(this.seat, this.playing ? fraction : 0);
    const moment = !this.tour && this.shownMoment;
    if (!moment) return scene;
    const { square, advice, game } = moment;
    const cursor = square === undefined ? undefined : ({ square: restingPlace(game, square), by: "pointer" } as const);
    return { ...(scene as LayingScene), coach: advice, chosen: advice.queue, cursor };
  }

  status(): Status {
    const { replay, playback } = this;
    const { position, length, match } = playback;
    const laying = match.rules.deals ? (this.scene(0) as LayingScene) : undefined;
    const sense = this.playing ? "pause" : this.ended ? "again" : "play";
    return {
      title: replay.title,
      stats: laying
        ? layingReadout(laying, match.level, match.result(0).score).stats.slice(0, 2)
        : puzzleStats(match.game as PuzzleGame),
      scoreboard: laying && scoreboardOf(laying, occupantsOf(this.request, match.seats)),
      meter: {
        kind: "replay",
        label: REPLAY.meter(this.speed),
        text: `${duration(position)} / ${duration(length)}`,
        fraction: length === 0 ? 1 : position / length,
      },
      prompt: this.shownMoment ? momentText(this.shownMoment, true) : this.summary,
      buttons: [
        { action: "back", label: REPLAY.close },
        { action: "stepBack", label: REPLAY.stepBack },
        { action: "stepOn", label: REPLAY.step },
        ...this.choices(),
        { action: "use", sense, label: REPLAY[sense], main: true },
      ],
      ...this.tour?.status(),
      assisted: this.assisted,
    };
  }

  /** The speed matters only while it plays, which leaves room for what is done with a still moment. */
  private choices(): Button[] {
    if (this.playing) {
      return [
        { action: "down", label: REPLAY.slower },
        { action: "up", label: REPLAY.faster },
      ];
    }
    const fromHere: Button = { action: "yes", label: REVIEW.fromHere, disabled: !this.instant };
    return this.explicable ? [{ action: "explain", label: TOUR.title }, fromHere] : [fromHere];
  }
}

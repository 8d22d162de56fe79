import type { GameEvent } from "../../game/families.ts";
import { type LayingScene, layingScene } from "../../game/scene.ts";
import { advise } from "../../laying/bot/bot.ts";
import { refusalAt } from "../../laying/game.ts";
import type { LayingGame } from "../../laying/state.ts";
import { briefing } from "../../messages/briefing.ts";
import { bearings, ending, goal, layingNews } from "../../messages/laying.ts";
import { squarePlace } from "../../messages/names.ts";
import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import type { Action } from "../keys.ts";
import type { Pointing } from "../pointer.ts";
import { layingReadout } from "../readout.ts";
import type { Button, Status } from "../status.ts";
import { FlowTour } from "./flow-tour.ts";
import { type Lesson, lessonFor } from "./lesson.ts";
import { Seat } from "./seat.ts";

/** A person playing Rush or Campaign. */
export class LayingSeat extends Seat {
  readonly family = "laying";
  private coaching = false;
  private coach: LayingScene["coach"];
  private tour?: FlowTour;

  get game(): LayingGame {
    return this.recording.game as LayingGame;
  }

  get speed(): number {
    return this.services.profile.settings.speed;
  }

  get rest(): number {
    const { phase, level, tick, readyAt } = this.game;
    const untimed = phase === "waiting" && level.fuse === undefined && tick >= readyAt;
    return this.tour || untimed || phase === "over" ? Number.POSITIVE_INFINITY : 0;
  }

  get holdsTime(): boolean {
    return this.tour !== undefined;
  }

  openRound(): void {
    const { game } = this;
    const ahead = neighbour(game.grid, game.head.square, game.head.exit);
    this.square = ahead === NOWHERE ? game.head.square : ahead;
    this.recording.assisted ||= game.level.fuse === undefined;
    this.coach = undefined;
    this.consult();
    this.announce(
      [`Level ${this.recording.level}.`, game.level.note, goal(game), bearings(game)].filter(Boolean).join(" "),
    );
  }

  override act(action: Action): boolean {
    const { tour } = this;
    if (!tour) return super.act(action);
    if (tour.act(action)) this.tellStep(tour);
    else if (action === "explain" || action === "back") this.tour = undefined;
    else return false;
    return true;
  }

  protected perform(action: Action): boolean {
    if (action === "use" && this.cursor?.by === "keys") this.command({ type: "lay", square: this.square });
    else if (action === "use" || action === "enter")
      this.command({ type: this.game.phase === "waiting" ? "release" : "fast" });
    else if (action === "hint") this.toggleCoach();
    else if (action === "explain") this.explain();
    else return false;
    return true;
  }

  protected press(square: Square, does: Pointing): void {
    if (does !== "main") return;
    if (this.tour) this.act("enter");
    else this.command({ type: "lay", square });
  }

  hear(events: readonly GameEvent[]): void {
    const news = events.flatMap((event) => layingNews(this.game, event) ?? []);
    if (events.some(({ type }) => type === "laid" || type === "filled") || this.over) this.consult();
    if (news.length > 0) this.announce([...news, this.coachNews()].join(" ").trim());
  }

  private toggleCoach(): void {
    this.coaching = !this.coaching;
    this.recording.assisted = true;
    this.consult();
    this.announce(this.coachNews() || `Coach ${this.coaching ? "on" : "off"}.`);
  }

  private consult(): void {
    this.coach = this.coaching && !this.over ? advise(this.game, this.coach?.route) : undefined;
  }

  private coachNews(): string {
    return this.coach ? `Coach: ${squarePlace(this.game.grid, this.coach.square)}.` : "";
  }

  private explain(): void {
    this.recording.assisted = true;
    this.tour = new FlowTour(this.game, this.services.faceState);
    this.tellStep(this.tour);
  }

  private tellStep({ working, square }: FlowTour): void {
    this.announce(working.join(" "));
    this.services.outbox.post({ type: "attention", square });
  }

  scene(fraction: number): LayingScene {
    const { game, cursor, tour } = this;
    if (tour) return tour.scene();
    const ghost = cursor && !refusalAt(game, cursor.square);
    return { ...layingScene(game, fraction), cursor, ghost, coach: this.coach, beacon: this.lesson?.beacon };
  }

  private get lesson(): Lesson | undefined {
    const { game } = this;
    const learning =
      !this.services.profile.settings.taught && this.recording.level === 1 && !this.played.request.custom;
    return learning && !this.coaching && !game.cleared && !this.over ? lessonFor(game) : undefined;
  }

  status(): Status {
    const { game, recording, tour } = this;
    return {
      title: recording.title,
      ...layingReadout(layingScene(game, 0), recording.level, recording.result.score),
      ...(tour?.status() ?? { prompt: this.prompt(), buttons: this.buttons() }),
      assisted: recording.assisted,
    };
  }

  private prompt(): string {
    const { game } = this;
    if (game.stop) return ending(game);
    if (game.cleared) return "Level cleared! Every pipe from here on is worth more.";
    if (this.coach) return "The coach would lay this piece on the marked square.";
    return this.lesson?.prompt ?? briefing(game, this.services.faceState.viewTurn);
  }

  private buttons(): Button[] {
    const { phase, fast } = this.game;
    const pace = phase === "waiting" ? { label: "Release" } : { label: fast ? "Slower" : "Faster ×2" };
    return [
      { action: "pause", label: "Pause" },
      { action: "hint", label: "Coach", on: this.coaching },
      { action: "explain", label: "How it works" },
      { action: "enter", ...pace, main: true, disabled: phase === "over" },
    ];
  }
}

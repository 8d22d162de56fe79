import { isCustom } from "../../catalog/request.ts";
import type { GameEvent } from "../../game/families.ts";
import { type LayingScene, layingScene } from "../../game/scene.ts";
import { refusalAt, restingPlace } from "../../laying/game.ts";
import { starsFor } from "../../laying/level.ts";
import type { LayingGame } from "../../laying/state.ts";
import { bearings, ending, goal, layingNews, nextPieces } from "../../messages/laying.ts";
import { BUTTONS, briefing, HEARD, PROMPTS } from "../../messages/prompts.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Action } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import { inPart } from "../services/parts.ts";
import { Coach, type Guidance, guidanceFor } from "./coach.ts";
import type { FlowTour } from "./flow-tour.ts";
import { hurrying, openingSquare, Seat, type SeatStatus } from "./seat.ts";
import { type Button, layingReadout, paceButton } from "./status.ts";

const tours = inPart("menus", () => import("./flow-tour.ts"));

/** A person playing Rush or Campaign. */
export class LayingSeat extends Seat {
  readonly pad = "laying";
  override readonly extras: readonly Action[] = ["explain"];
  private readonly coach = new Coach();
  /** Of two queues, the one that the main button lays from. */
  private chosen = 0;
  private tour?: FlowTour;

  get game(): LayingGame {
    return this.match.game as LayingGame;
  }

  override get idleFor(): number {
    const { phase, level, tick, readyAt } = this.game;
    const untimed = phase === "waiting" && level.fuse === undefined && tick >= readyAt;
    return untimed ? Number.POSITIVE_INFINITY : super.idleFor;
  }

  /** Time waits during "How it works", and until a newcomer has read the first prompt and made a move. */
  override get holdsTime(): boolean {
    const { laid, phase } = this.game;
    return this.tour !== undefined || (laid === 0 && phase === "waiting" && this.guidance !== undefined);
  }

  override get stars(): number | undefined {
    const { game, played } = this;
    if (!(played.request.mode === "campaign" || played.request.pack || game.level.stars)) return undefined;
    return game.cleared ? starsFor(game.level, this.match.result().score) : 0;
  }

  openRound(): void {
    const { game } = this;
    this.square = openingSquare(game);
    this.coach.plan = undefined;
    this.coach.consult(game);
    const opening = [HEARD.round(this.match.level, game), game.level.note, goal(game)];
    this.tell([...opening, bearings(game, this.chosen)]);
  }

  override act(action: Action): boolean {
    if (!this.tour) return super.act(action);
    if (action !== "explain" && action !== "back") return this.tour.act(action);
    this.tour = undefined;
    return true;
  }

  protected perform(action: Action): boolean {
    const two = this.game.queues.length === 2;
    if (action === "use" && this.cursor) this.lay(this.square, this.chosen);
    else if (action === "use" || action === "enter") this.command(hurrying(this.game));
    else if (action === "turnBack" && two && this.cursor) this.lay(this.square, 1 - this.chosen);
    else if (action === "swapQueue" && two) this.swapQueue();
    else if (action === "hint") this.toggleCoach();
    // It stops the time with the board in view, so it is only for a game that has taken that help.
    else if (action === "explain" && this.match.assisted) this.tour = new (tours().FlowTour)(this.game, this.services);
    else return false;
    return true;
  }

  protected press(square: Square, { does }: Pointer): void {
    const other = this.game.queues.length === 2 && (does === "other" || does === "lock");
    if (does !== "main" && !other) return;
    if (this.tour) this.act("enter");
    else this.lay(square, other ? 1 - this.chosen : this.chosen);
  }

  private lay(square: Square, queue: number): void {
    this.command({ type: "lay", square, ...(queue > 0 && { queue }) });
  }

  private swapQueue(): void {
    this.chosen = 1 - this.chosen;
    this.tell([nextPieces(this.game, this.chosen)]);
  }

  hear(events: readonly GameEvent[]): void {
    const { game } = this;
    const news = events.flatMap((event) => layingNews(game, event, this.chosen) ?? []);
    if (events.some(({ type }) => type === "laid" || type === "filled") || this.over) this.coach.consult(game);
    if (news.length > 0) this.tell(news);
  }

  /** Tells a screen reader something, and then whatever advice there is. */
  private tell(news: readonly (string | undefined)[]): void {
    const { game, guidance } = this;
    const marked = guidance?.beacon === undefined ? undefined : HEARD.marked(game, guidance.beacon);
    this.announce([...news, this.coach.news(game, this.chosen), guidance?.prompt, marked].filter(Boolean).join(" "));
  }

  private toggleCoach(): void {
    const { coach, game } = this;
    coach.on = !coach.on;
    this.match.noteHelp();
    coach.consult(game);
    this.announce(coach.news(game, this.chosen) ?? HEARD.coach(coach.on));
  }

  scene(fraction: number): LayingScene {
    const { game, cursor, tour, guidance, chosen } = this;
    if (tour) return tour.scene();
    return {
      ...layingScene(game, fraction),
      cursor: cursor && { ...cursor, square: restingPlace(game, cursor.square) },
      ghost: cursor && !refusalAt(game, cursor.square),
      chosen,
      coach: this.coach.plan,
      beacon: guidance?.beacon,
      route: guidance?.route,
    };
  }

  protected get guidance(): Guidance | undefined {
    const { game } = this;
    const first = !this.services.profile.settings.taught && this.match.level === 1 && !isCustom(this.played.request);
    const plain = game.queues.length === 1 && !game.level.drop;
    return first && plain && !this.coach.on && !game.cleared && !this.over ? guidanceFor(game) : undefined;
  }

  status(): SeatStatus {
    const { game, match, tour } = this;
    return {
      ...layingReadout(layingScene(game, 0), match.level, match.result(0).score),
      ...(tour?.status() ?? { prompt: this.prompt(), buttons: this.buttons() }),
    };
  }

  private prompt(): string {
    const { game, chosen } = this;
    const { controls, faceState } = this.services;
    if (game.stop) return ending(game);
    const brief = briefing(game, faceState.viewTurn);
    // Until the water runs, a level's own note stays in view beside any advice.
    const noted = (advice: string) => (game.level.note && game.phase === "waiting" ? `${brief} ${advice}` : advice);
    const coaching = this.coach.prompt(game, chosen);
    const advice = coaching ? noted(coaching) : this.guidance?.prompt;
    if (advice) return advice;
    if (game.cleared) return PROMPTS.cleared(game);
    if (game.promised.length > 0) return PROMPTS.promised(game);
    const newToTwo = game.queues.length === 2 && this.match.level === 1 && !game.marks.some(({ queue }) => queue);
    if (newToTwo && !game.level.drop)
      return noted(PROMPTS.twoQueues(controls.device, controls.labelIn("laying", "turnBack")));
    return brief;
  }

  private buttons(): Button[] {
    const { game } = this;
    return [
      { action: "pause", label: BUTTONS.pause },
      { action: "hint", label: BUTTONS.coach, on: this.coach.on },
      { ...paceButton(game), main: true, disabled: game.phase === "over" },
    ];
  }
}

import { duellistScene } from "../../game/duel-rules.ts";
import type { Command, GameEvent } from "../../game/families.ts";
import { type Cursor, type LayingScene, layingScene } from "../../game/scene.ts";
import type { DuelGame } from "../../laying/duel/state.ts";
import { refusalAt } from "../../laying/game.ts";
import { type SharedGame, seenBy } from "../../laying/shared/state.ts";
import type { LayingGame } from "../../laying/state.ts";
import { goal, layingNews } from "../../messages/laying.ts";
import { squarePlace } from "../../messages/names.ts";
import { BUTTONS } from "../../messages/prompts.ts";
import { namesOf, versusNews } from "../../messages/versus.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { deviceName, halfLabel } from "../controls/halves.ts";
import type { Action } from "../controls/keys.ts";
import type { Pointing } from "../controls/pointer.ts";
import { isPointer, takesTwo } from "../controls/seating.ts";
import type { Services } from "../services/services.ts";
import { layingReadout } from "./readout.ts";
import { scoreboardOf } from "./scoreboard.ts";
import { type Played, Seat } from "./seat.ts";
import type { Status } from "./status.ts";

/** One of two players: in a duel, or on a shared board. Nothing here coaches, or stops the time for one of them. */
export class PairSeat extends Seat {
  readonly family = "laying";
  readonly holdsTime = false;

  constructor(
    played: Played,
    services: Services,
    protected readonly number: number,
  ) {
    super(played, services);
  }

  private get whole(): DuelGame | SharedGame {
    return this.recording.game as DuelGame | SharedGame;
  }

  /** The board that this seat lays on, with its own queue. */
  get game(): LayingGame {
    const { whole, number } = this;
    return "duellists" in whole ? whole.duellists[number].game : seenBy(whole, number);
  }

  get speed(): number {
    return this.services.profile.settings.speed;
  }

  get rest(): number {
    return this.over ? Number.POSITIVE_INFINITY : 0;
  }

  /** Of two people, one with keys or a gamepad always has a cursor, whatever the other last touched. */
  protected override get cursor(): Cursor | undefined {
    if (!takesTwo(this.played)) return super.cursor;
    const pointing = isPointer(this.services.controls.seating.devices[this.number]);
    if (pointing) return super.cursor?.by === "pointer" ? super.cursor : undefined;
    return { square: this.square, by: "keys" };
  }

  openRound(): void {
    const { game } = this;
    const ahead = neighbour(game.grid, game.head.square, game.head.exit);
    // On one board, two cursors on one square would hide each other.
    this.square = ahead === NOWHERE || (game.level.players && this.number > 0) ? game.head.square : ahead;
    const { rival, handicap = 0 } = this.played.request;
    this.recording.assisted ||= game.level.fuse === undefined || (typeof rival === "number" && handicap < 0);
    if (this.number === 0) this.announce(`${this.recording.title}. ${this.status().prompt}`);
  }

  protected perform(action: Action): boolean {
    const together = this.game.level.players === "together";
    if (action === "enter" && together) this.command({ type: this.game.phase === "waiting" ? "release" : "fast" });
    else if (action === "use" || action === "enter") this.lay(this.square);
    else return false;
    return true;
  }

  protected press(square: Square, does: Pointing): void {
    if (does === "main") this.lay(square);
  }

  protected lay(square: Square): void {
    this.command({ type: "lay", square });
  }

  protected override command(command: Command): void {
    super.command({ ...command, ...(this.number > 0 && { seat: this.number }) });
  }

  hear(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === "round-started")) this.openRound();
    // One voice is enough for two seats.
    if (this.number > 0) return;
    const { game } = this;
    const names = namesOf(this.played.request);
    const news = events.flatMap((event) => {
      const own = !("seat" in event && event.seat) && (game.level.players === "together" || event.type !== "leaked");
      const told = versusNews(event, names, (square) => squarePlace(game.grid, square));
      return told ?? (own ? layingNews(game, event) : undefined) ?? [];
    });
    if (news.length > 0) this.announce(news.join(" "));
  }

  scene(fraction: number): LayingScene {
    const { whole, game, cursor, number } = this;
    const board = "duellists" in whole ? duellistScene(whole, number, fraction) : layingScene(game, fraction);
    const shown = game.phase === "over" ? undefined : cursor;
    return { ...board, seat: number, cursor: shown, ghost: shown && !refusalAt(game, shown.square) };
  }

  private deviceNames(): (string | undefined)[] {
    const { controls } = this.services;
    const devices = takesTwo(this.played) ? controls.seating.devices : [];
    return devices.map((device) => (device === undefined ? undefined : deviceName(device, controls)));
  }

  /** The usual key for this lays a piece for the right of the keyboard, so the label names each half's own. */
  private paceLabel(): string {
    const { controls } = this.services;
    const halves = controls.seating.devices.filter((device) => device === "left" || device === "right");
    const keys = halves.map((half) => halfLabel(controls, `${half} enter`));
    return JOINING.withKeys(BUTTONS.pace(this.game), keys);
  }

  status(): Status {
    const { game, recording } = this;
    const scoreboard = scoreboardOf(this.whole, this.played.request, this.deviceNames());
    const together = game.level.players === "together";
    return {
      title: recording.title,
      ...(together ? layingReadout(layingScene(game, 0), recording.level, recording.result.score) : { stats: [] }),
      scoreboard,
      prompt: scoreboard?.prompt ?? game.level.note ?? goal(game),
      buttons: [
        { action: "pause", label: BUTTONS.pause },
        ...(together ? [{ action: "enter" as const, label: this.paceLabel() }] : []),
      ],
      assisted: recording.assisted,
    };
  }
}

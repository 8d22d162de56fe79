import type { GameEvent } from "../../game/families.ts";
import type { Cursor, LayingScene } from "../../game/scene.ts";
import { isCrowd, POLICIES } from "../../laying/duel/state.ts";
import { refusalAt } from "../../laying/game.ts";
import { goal, layingNews } from "../../messages/laying.ts";
import { squarePlace } from "../../messages/names.ts";
import { BUTTONS } from "../../messages/prompts.ts";
import { POLICY_NAMES, versusNews } from "../../messages/versus.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Hands } from "../controls/hands.ts";
import { handsOn } from "../controls/hands.ts";
import type { Action } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import { isPointer } from "../controls/seating.ts";
import { takesTwo } from "./lineup.ts";
import { scoreboardOf } from "./scoreboard.ts";
import { hurrying, openingSquare, Seat, type SeatStatus } from "./seat.ts";
import { type Button, layingReadout, paceButton } from "./status.ts";

/** Someone at a game for several, playing or watching. Nothing here coaches, or stops the time for one of them. */
export class VersusSeat extends Seat {
  readonly pad = "laying";

  /** One voice is enough for all the people at a machine. */
  private get speaks(): boolean {
    return (this.number ?? -1) === this.played.lineup.occupants.findIndex(({ here }) => here);
  }

  /** Of two people, one with keys or a gamepad always has a cursor, whatever the other last touched. */
  override get cursor(): Cursor | undefined {
    if (this.number === undefined || !takesTwo(this.played)) return super.cursor;
    const pointing = isPointer(this.services.controls.seating.devices[this.number]);
    if (pointing) return super.cursor?.by === "pointer" ? super.cursor : undefined;
    return { square: this.square, by: "keys" };
  }

  openRound(): void {
    const { game, partner } = this.view(0);
    // On one board, two cursors on one square would hide each other.
    this.square = partner && !this.speaks ? game.head.square : openingSquare(game);
    if (this.speaks) this.announce(`${this.match.heading.title}. ${this.status().prompt}`);
  }

  protected perform(action: Action): boolean {
    const { game, duel, seat = 0 } = this.view(0);
    if (action === "enter" && game.level.players === "together") this.command(hurrying(game));
    else if (action === "enter" && duel && !duel.terms.classic) this.command({ type: "fire" });
    else if (action === "use" || action === "enter") this.command({ type: "lay", square: this.square });
    else if (action === "nextTarget" && duel && isCrowd(duel)) {
      const policy = POLICIES[(POLICIES.indexOf(duel.duellists[seat].policy) + 1) % POLICIES.length];
      this.command({ type: "target", policy });
    } else return false;
    return true;
  }

  protected press(square: Square, { does }: Pointer): void {
    if (does === "main") this.command({ type: "lay", square });
    else if (does === "other") this.command({ type: "fire" });
  }

  hear(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === "round-started")) this.openRound();
    if (!this.speaks) return;
    const { game, seat } = this.view(0);
    const news = events.flatMap((event) => {
      const theirs = "seat" in event && event.seat !== undefined && event.seat !== seat;
      const own = !theirs && (game.level.players === "together" || event.type !== "leaked");
      const told = versusNews(event, this.played.lineup.occupants, (square) => squarePlace(game.grid, square));
      return told ?? (own ? layingNews(game, event) : undefined) ?? [];
    });
    if (news.length > 0) this.announce(news.join(" "));
  }

  scene(fraction: number): LayingScene {
    const withCursor = (board: LayingScene): LayingScene => {
      const cursor = board.game.phase === "over" ? undefined : this.played.cursorOf(board.seat ?? 0);
      return { ...board, cursor, ghost: cursor && !refusalAt(board.game, cursor.square) };
    };
    const view = this.view(fraction);
    return {
      ...withCursor(view),
      rivals: view.rivals?.map(withCursor),
      partner: view.partner && withCursor(view.partner),
    };
  }

  status(): SeatStatus {
    const { match } = this;
    const view = this.view(0);
    const { game, duel, seat = 0 } = view;
    const policy = duel && isCrowd(duel) && this.number !== undefined ? duel.duellists[seat].policy : undefined;
    const scoreboard = scoreboardOf(view, this.played.lineup.occupants, this.hands());
    const together = game.level.players === "together";
    return {
      ...(together ? layingReadout(view, match.level, match.result().score) : { stats: [] }),
      scoreboard,
      prompt: scoreboard?.prompt ?? game.level.note ?? goal(game),
      buttons: [
        { action: "pause", label: BUTTONS.pause },
        ...(together ? [this.withKeys(paceButton(game))] : []),
        ...(policy ? [{ action: "nextTarget" as const, label: POLICY_NAMES[policy] }] : []),
      ],
    };
  }

  private view(fraction: number): LayingScene {
    return this.match.view(this.number, fraction) as LayingScene;
  }

  private hands(): (Hands | undefined)[] {
    const { controls } = this.services;
    if (takesTwo(this.played))
      return controls.seating.devices.map((device) => (device === undefined ? undefined : handsOn(device, controls)));
    const key = controls.device === "touch" ? "" : controls.labelIn("laying", "enter");
    return this.played.lineup.occupants.map(({ here }) => (here ? { trigger: { key, pressable: true } } : undefined));
  }

  /** The usual key for this lays a piece for the right of the keyboard, so the label names each half's own. */
  private withKeys(button: Button): Button {
    const { controls } = this.services;
    const halves = controls.seating.devices.filter((device) => device === "left" || device === "right");
    const keys = halves.map((half) => controls.halfLabel(`${half} enter`));
    return { ...button, label: JOINING.withKeys(button.label, keys) };
  }
}

import type { App } from "../../app/app.ts";
import type { Pointing } from "../../app/controls/pointer.ts";
import { oppositeOf } from "../../game/scene.ts";
import { SEATS } from "../../laying/pair.ts";
import { VERSUS } from "../../messages/versus.ts";
import type { Square } from "../../pipes/grid.ts";
import type { BoardPane } from "../board-pane.ts";
import { pointOf } from "../input/surface.ts";
import { isInside } from "../input/target.ts";

/**
 * Mouse and touch while two people play, when a second finger is a second player and never a pinch. In a duel the
 * board says whose finger it is. On one board nothing does, so two who both touch drag each piece from their queue.
 */
export class TwoPointers {
  /** The seat whose piece each pointer is dragging. */
  private readonly dragging = new Map<number, number>();
  private readonly hovered: (Square | undefined)[] = [];

  constructor(
    private readonly app: App,
    private readonly panes: readonly BoardPane[],
  ) {
    addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
  }

  /** The seats that this kind of pointer plays for. */
  private seatsOf({ pointerType }: PointerEvent): number[] {
    const { controls, presses } = this.app;
    const device = pointerType === "mouse" ? "mouse" : "touch";
    return presses.seated.playing ? SEATS.filter((seat) => controls.seating.devices[seat] === device) : [];
  }

  private press(event: PointerEvent): void {
    const { app } = this;
    const [mouse] = event.pointerType === "mouse" ? this.seatsOf(event) : [];
    if (event.button === 2 && mouse !== undefined && oppositeOf(app.scene)) app.act("enter", mouse);
    const seats = event.button === 0 ? this.seatsOf(event) : [];
    const owner = seats.find((seat) => isInside(event, `.seat-${seat} .next`));
    if (owner !== undefined) this.dragging.set(event.pointerId, owner);
    else if (seats.length < 2 || oppositeOf(app.scene)) for (const seat of seats) this.lay(event, seat);
    else if (isInside(event, ".room")) app.notify(VERSUS.drag);
  }

  private move(event: PointerEvent): void {
    const [mouse] = event.pointerType === "mouse" ? this.seatsOf(event) : [];
    const seat = this.dragging.get(event.pointerId) ?? mouse;
    if (seat === undefined) return;
    const square = this.squareUnder(event, seat);
    if (square !== this.hovered[seat]) this.point(square, seat, "hover");
  }

  private lift(event: PointerEvent): void {
    const seat = this.dragging.get(event.pointerId);
    if (seat === undefined) return;
    this.dragging.delete(event.pointerId);
    if (event.type === "pointerup") this.lay(event, seat);
    else this.point(undefined, seat, "hover");
  }

  private lay(event: PointerEvent, seat: number): void {
    const square = this.squareUnder(event, seat);
    if (square === undefined) return;
    this.point(square, seat, "main");
    if (event.pointerType !== "mouse") this.point(undefined, seat, "hover");
  }

  private squareUnder(event: PointerEvent, seat: number): Square | undefined {
    return this.panes[oppositeOf(this.app.scene) ? seat : 0].view?.squareUnder(pointOf(event));
  }

  private point(square: Square | undefined, seat: number, does: Pointing): void {
    this.hovered[seat] = square;
    this.app.point({ square, does }, seat);
  }
}

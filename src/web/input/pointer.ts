import type { App } from "../../app/app.ts";
import type { Square } from "../../pipes/grid.ts";
import type { BoardPane } from "../board-pane.ts";
import { paintingOf } from "../editor/painting.ts";
import { Gestures } from "./gestures.ts";
import { meaningOf, pointOf } from "./press-meaning.ts";
import { TYPED_IN, within } from "./target.ts";
import { Wheel } from "./wheel.ts";

const NOTCH_ZOOM = 1.2;

/** Mouse, pen and touch on one board. */
export class Pointers {
  private readonly gestures: Gestures;
  private readonly wheel = new Wheel();
  private hovered?: Square;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
  ) {
    this.gestures = new Gestures((pan, scale, about) => {
      pane.pan(...pan);
      pane.zoom(scale, about);
    }, app.host.later);
    addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    // A new board may come up under a mouse that is lying still.
    addEventListener("pointerover", (event) => app.faceState.usingKeys || this.move(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
    addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || this.hover(undefined));
    addEventListener("wheel", (event) => this.roll(event), { passive: false });
    // On Linux, letting go of the middle button pastes.
    for (const type of ["contextmenu", "mouseup"])
      addEventListener(type, (event) => within(event, ".play .room") && event.preventDefault());
    // Focus would bring up the keyboard's cursor, or leave Space pressing a button; the middle button would scroll.
    addEventListener(
      "mousedown",
      (event) => within(event, ".room, .play button, .brushes button, .step") && event.preventDefault(),
    );
  }

  private squareUnder(event: MouseEvent): Square | undefined {
    return this.onBoard(event) ? this.pane.view?.squareUnder(pointOf(event)) : undefined;
  }

  private onBoard(event: Event): boolean {
    const inRoom = event.target instanceof Node && this.pane.room.current?.contains(event.target);
    return (
      inRoom === true && !this.app.presses.seated.playing && within(event, ".play, .editor") && !within(event, "button")
    );
  }

  private press(event: PointerEvent): void {
    const { app, pane } = this;
    const { scene } = app;
    app.faceState.usingKeys = false;
    // The first finger down proves that all before it have lifted, though the page may not have been told.
    if (event.isPrimary) this.gestures.clear();
    if (!this.onBoard(event) || !scene || !pane.view) return;
    // A box that is being typed in takes its value when it is left.
    if (document.activeElement?.matches(TYPED_IN)) (document.activeElement as HTMLElement).blur();
    this.hovered = this.squareUnder(event);
    const { screen } = app;
    const meaning =
      screen.kind === "editor"
        ? paintingOf(event, app, screen.editor, pane, pane.view)
        : meaningOf(event, pane, pane.view, scene);
    this.gestures.down(event.pointerId, pointOf(event), meaning);
  }

  private move(event: PointerEvent): void {
    if (this.gestures.has(event.pointerId)) this.gestures.move(event.pointerId, pointOf(event));
    else if (event.pointerType !== "touch") this.hover(this.squareUnder(event));
  }

  private lift({ pointerId, pointerType, type }: PointerEvent): void {
    if (!this.gestures.has(pointerId)) return;
    if (type === "pointerup") this.gestures.up(pointerId);
    else this.gestures.cancel(pointerId);
    if (pointerType === "touch") this.pane.point({ square: undefined, does: "hover" });
  }

  private hover(square: Square | undefined): void {
    const { scene } = this.app;
    // A new round starts with no cursor, though the mouse has not left its square.
    if (!scene || this.app.presses.seated.playing) return;
    if (square === this.hovered && (square === undefined || scene.cursor)) return;
    this.hovered = square;
    this.pane.point({ square, does: "hover" });
  }

  private roll(event: WheelEvent): void {
    const { pane } = this;
    if (!this.onBoard(event) || !pane.zooms) return;
    event.preventDefault();
    const roll = this.wheel.read(event);
    const { deltaX, deltaY } = event;
    if (roll === "notch") pane.zoom(NOTCH_ZOOM ** -Math.sign(deltaY), pointOf(event));
    else if (roll === "pinch") pane.zoom(Math.exp(-deltaY / 100), pointOf(event));
    else pane.pan(-deltaX * devicePixelRatio, -deltaY * devicePixelRatio);
  }
}

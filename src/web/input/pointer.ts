import type { App } from "../../app/app.ts";
import type { Pointing } from "../../app/pointer.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../board/run.ts";
import type { BoardPane } from "../board-pane.ts";
import { within } from "./target.ts";

/** CSS pixels that a finger may wander and still be tapping. */
const SLOP = 10;

/** What one finger or button has turned out to be doing. A press stays `undecided` until it lifts or travels. */
interface Gesture {
  readonly does: Pointing;
  readonly square: Square | undefined;
  /** Where it began; while it shifts the view, where it last did. */
  from: Point;
  kind: "undecided" | "locking" | "panning" | "shifting" | "spent";
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX * devicePixelRatio, clientY * devicePixelRatio];
}

function onBoard(event: Event): boolean {
  return within(event, ".play .room") && !within(event, "button");
}

/** Mouse, pen and touch on the board: taps, locking drags, pans, shifts and pinches. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private gesture?: Gesture;
  private hovered?: Square;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
  ) {
    addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
    addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || this.hover(undefined));
    addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // On Linux, letting go of the middle button pastes.
    for (const type of ["contextmenu", "mouseup"])
      addEventListener(type, (event) => onBoard(event) && event.preventDefault());
    // Focus would bring up the keyboard's cursor, or leave Space pressing a button; the middle button would scroll.
    addEventListener("mousedown", (event) => within(event, ".room, .play button, .step") && event.preventDefault());
  }

  private press(event: PointerEvent): void {
    const { app, down } = this;
    const { scene } = app;
    const { view } = this.pane;
    app.faceState.usingKeys = false;
    if (!onBoard(event) || !scene || !view) return;
    const from = pointOf(event);
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, from);
    // Two thumbs may lay pipe in turn, but on a board that zooms a second finger is a pinch.
    if (down.size > 1 && view.dense) {
      this.gesture = { does: "main", square: undefined, from, kind: "panning" };
      return;
    }
    const locks = event.button === 1 || event.shiftKey || event.ctrlKey || event.metaKey;
    const does = event.button === 2 ? "other" : locks && scene.family === "turning" ? "lock" : "main";
    this.gesture = { does, square: view.squareUnder(from), from, kind: "undecided" };
    const mayTravel = view.zoomed || this.wraps() || (view.dense && event.pointerType === "touch");
    if (!mayTravel) this.commit(this.gesture);
  }

  private wraps(): boolean {
    const { scene } = this.app;
    return scene?.family === "turning" && scene.board.grid.wrap;
  }

  private locks({ does }: Gesture): boolean {
    const { scene } = this.app;
    return does === "lock" || (does === "main" && scene?.family === "turning" && scene.tool === "lock");
  }

  private commit(gesture: Gesture): void {
    gesture.kind = this.locks(gesture) ? "locking" : "spent";
    this.hovered = gesture.square;
    this.app.point(gesture);
  }

  private move(event: PointerEvent): void {
    const { gesture, down, pane } = this;
    const { view } = pane;
    const at = pointOf(event);
    const last = down.get(event.pointerId);
    if (!view) return;
    if (!last || !gesture || gesture.kind === "spent") {
      if (event.pointerType !== "touch") this.hover(onBoard(event) ? view.squareUnder(at) : undefined);
      return;
    }
    down.set(event.pointerId, at);
    const travelled = Math.hypot(at[0] - gesture.from[0], at[1] - gesture.from[1]) > SLOP * devicePixelRatio;
    if (gesture.kind === "undecided" && travelled) {
      if (this.locks(gesture)) this.commit(gesture);
      else if (view.zoomed) gesture.kind = "panning";
      else if (this.wraps() && view.squareUnder(at) !== gesture.square) gesture.kind = "shifting";
    }
    if (gesture.kind === "locking") this.dragLock(last, at);
    else if (gesture.kind === "shifting") this.shift(gesture, at, view.size);
    else if (gesture.kind === "panning") {
      const other = [...down.values()].find((point) => point !== at);
      const span = (point: Point) => (other ? Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1])) : 1);
      pane.pan((at[0] - last[0]) / down.size, (at[1] - last[1]) / down.size);
      if (other) pane.zoom(span(at) / span(last), [(at[0] + other[0]) / 2, (at[1] + other[1]) / 2]);
    }
  }

  /** A quick drag jumps squares between one event and the next, so this walks the line between them. */
  private dragLock([fromX, fromY]: Point, [toX, toY]: Point): void {
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / 4);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const square = this.pane.view?.squareUnder([fromX + (toX - fromX) * part, fromY + (toY - fromY) * part]);
      if (square === undefined || square === this.hovered) continue;
      this.hovered = square;
      this.app.point({ square, does: "drag" });
    }
  }

  private shift(gesture: Gesture, at: Point, size: number): void {
    const [right, down] = [0, 1].map((axis) => Math.round((at[axis] - gesture.from[axis]) / size));
    gesture.from = [gesture.from[0] + right * size, gesture.from[1] + down * size];
    for (let left = Math.abs(right); left > 0; left--) this.app.act(right > 0 ? "shiftRight" : "shiftLeft");
    for (let left = Math.abs(down); left > 0; left--) this.app.act(down > 0 ? "shiftDown" : "shiftUp");
  }

  private lift({ pointerId, pointerType, type }: PointerEvent): void {
    if (!this.down.delete(pointerId)) return;
    if (this.gesture?.kind === "undecided" && type === "pointerup") this.commit(this.gesture);
    if (pointerType === "touch") this.hover(undefined);
  }

  private hover(square: Square | undefined): void {
    const { scene } = this.app;
    // A new round starts with no cursor, though the mouse has not left its square.
    if (!scene || (square === this.hovered && (square === undefined || scene.cursor))) return;
    this.hovered = square;
    this.app.point({ square, does: "hover" });
  }

  /** A wheel's notches zoom, and so does a trackpad's pinch, which comes with Ctrl. A trackpad's swipe pans. */
  private wheel(event: WheelEvent): void {
    const { pane } = this;
    if (!onBoard(event) || !pane.zooms) return;
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey } = event;
    const notched = deltaMode !== 0 || (deltaX === 0 && Math.abs(deltaY) >= 50);
    if (notched) pane.zoom(deltaY < 0 ? 1.2 : 1 / 1.2, pointOf(event));
    else if (ctrlKey) pane.zoom(Math.exp(-deltaY / 100), pointOf(event));
    else pane.pan(-deltaX * devicePixelRatio, -deltaY * devicePixelRatio);
  }
}

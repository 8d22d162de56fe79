import type { App } from "../../app/app.ts";
import { Gestures, type Meaning } from "../../app/input/gestures.ts";
import { pressMeaning } from "../../app/input/press-meaning.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { BoardPane } from "../board-pane.ts";
import { paintingOf } from "../editor/painting.ts";
import { paneSurface, pointOf } from "./surface.ts";
import { isInside, isTyping } from "./target.ts";
import { Wheel } from "./wheel.ts";

/** Milliseconds. */
const BUZZ = 15;

/** A way to tell a finger that it has held for long enough, and may lift: a ring round it, and a buzz. */
function holdRing(): (at: Point | undefined) => void {
  const ring = Object.assign(document.createElement("div"), { className: "hold-ring" });
  return (at) => {
    if (!at) return ring.remove();
    Object.assign(ring.style, { left: `${at[0] / devicePixelRatio}px`, top: `${at[1] / devicePixelRatio}px` });
    document.body.append(ring);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  };
}

const NOTCH_ZOOM = 1.2;

/** A finger beside the board does nothing to it, but may be one half of a pinch. */
const BESIDE: Meaning = { slop: 16, hurried: true, tap() {} };

/** Mouse, pen and touch on one board. */
export class Pointers {
  private readonly gestures: Gestures;
  private readonly wheel = new Wheel();
  private hovered?: Square;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
  ) {
    this.gestures = new Gestures({
      later: app.host.later,
      pinch(pan, scale, about) {
        pane.pan(...pan);
        pane.zoom(scale, about);
      },
      showHold: holdRing(),
    });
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
      addEventListener(type, (event) => isInside(event, ".play .room") && event.preventDefault());
    // Focus would bring up the keyboard's cursor, or leave Space pressing a button; the middle button would scroll.
    addEventListener(
      "mousedown",
      (event) => isInside(event, ".room, .play button, .brushes button, .step") && event.preventDefault(),
    );
  }

  private squareUnder(event: MouseEvent): Square | undefined {
    return this.onBoard(event) ? this.pane.view?.squareUnder(pointOf(event)) : undefined;
  }

  private onBoard(event: Event): boolean {
    const inRoom = event.target instanceof Node && this.pane.room.current?.contains(event.target);
    return (
      inRoom === true &&
      !this.app.presses.seated.playing &&
      isInside(event, ".play, .editor") &&
      !isInside(event, "button")
    );
  }

  private press(event: PointerEvent): void {
    const { app, gestures } = this;
    app.faceState.usingKeys = false;
    // The first finger down proves that all before it have lifted, though the page may not have been told.
    if (event.isPrimary) gestures.clear();
    if (app.presses.seated.playing || !isInside(event, ".play, .editor")) return;
    const meaning = this.onBoard(event) ? this.pressBoard(event) : event.pointerType === "touch" && BESIDE;
    if (meaning) gestures.down(event.pointerId, pointOf(event), meaning);
  }

  private pressBoard(event: PointerEvent): Meaning | undefined {
    const { app, pane } = this;
    const { scene, screen } = app;
    if (!scene || !pane.view) return undefined;
    // A box that is being typed in takes its value when it is left.
    if (isTyping()) (document.activeElement as HTMLElement).blur();
    this.hovered = this.squareUnder(event);
    const surface = paneSurface(pane, pane.view);
    const press = {
      at: pointOf(event),
      by: event.pointerType === "mouse" ? "mouse" : "finger",
      button: event.button,
      modified: event.shiftKey || event.ctrlKey || event.metaKey,
      alt: event.altKey,
    } as const;
    if (screen.kind === "editor") return paintingOf(press, surface, app, screen.editor);
    return pressMeaning(press, surface, scene);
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

/** Keeps a press that the app takes for a slip, and the click that follows it, from everything else on the page. */
export function swallowSlips(app: App, panes: readonly BoardPane[]): void {
  let swallowing = false;
  const press = (event: PointerEvent) => {
    const { x, y, button, timeStamp: at } = event;
    const tool =
      event.target instanceof Element ? event.target.closest<HTMLElement>(".play button, [data-state]") : null;
    const pane = panes.find(({ room }) => event.target instanceof Node && room.current?.contains(event.target));
    const target = tool
      ? (tool.dataset.state ?? tool.className + tool.getAttribute("aria-pressed"))
      : pane?.view?.squareUnder(pointOf(event));
    app.controls.device = event.pointerType === "mouse" ? "keys" : "touch";
    swallowing = !app.presses.admitsClick({ at, x, y, button, target });
    if (swallowing) event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", press, true);
  for (const type of ["mousedown", "click"] as const) {
    const follow = (event: MouseEvent) => {
      // A click by a key or a screen reader has no count.
      if (!swallowing || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener(type, follow, true);
  }
}

import type { App } from "../app/app.ts";
import type { Action } from "../app/controls/keys.ts";
import type { Surface, TileAt } from "../app/controls/pointer.ts";
import { Gestures } from "../app/input/gestures.ts";
import { inSteps, pressMeaning } from "../app/input/press-meaning.ts";
import { stateOf } from "../app/play/status.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { towards } from "../pipes/slot.ts";
import type { Point } from "../pipes/tilings.ts";
import type { CellCamera } from "./board/camera.ts";
import type { CellView } from "./board/view.ts";
import type { Mouse } from "./input.ts";
import { type Cells, contains } from "./screen.ts";

/** About how many pixels a character covers. */
const CELL = { width: 10, height: 20 };

/** Pixels. The least slip can take a pointer into any cell that touches its own. */
const JITTER = 24;

/** A terminal has one pointer. */
const MOUSE = 0;

/** Gives each click and drag to whatever the screen showed under it. */
export class TerminalMouse {
  private readonly gestures: Gestures;
  private hovered?: Square;
  private seeking = false;

  constructor(
    private readonly app: App,
    private readonly camera: CellCamera,
  ) {
    this.gestures = new Gestures({ later: app.host.later });
  }

  use(mouse: Mouse, screen: Cells, view: CellView | undefined, at: number): void {
    const { app, gestures } = this;
    const { does, button, x, y } = mouse;
    const point = pixelsOf(x, y);
    const dragging = does === "move" && button !== 3;
    if (dragging || does === "release") gestures.move(MOUSE, point);
    if (does === "release") gestures.up(MOUSE);
    if (!dragging) {
      gestures.clear();
      this.seeking = false;
    }
    if (does === "release" || gestures.has(MOUSE)) return;

    const target = screen.zones.findLast((zone) => contains(zone, x, y))?.target;
    const under = target && "action" in target ? this.buttonState(target.action) : view?.squareUnder(x, y);
    if (does === "press" && !app.presses.admitsClick({ at, x: point[0], y: point[1], button, target: under })) return;
    const click = does === "press" && button === 0;
    if (click && target && "seek" in target) this.seeking = true;

    if (this.seeking) this.seek(screen, x);
    else if (target && "item" in target) {
      if (click) app.choose(target.item, target.by);
      else app.focusOn(target.item);
    } else if (click && target && "action" in target) app.act(target.action);
    else if (view) this.point(view, mouse);
  }

  private buttonState(action: Action): string {
    const button = this.app.status?.buttons.find((shown) => shown.action === action);
    return button ? stateOf(button) : action;
  }

  private seek({ zones }: Cells, x: number): void {
    const bar = zones.filter(({ target }) => "seek" in target);
    if (bar.length > 1) this.app.seek(clamp((x - bar[0].x) / (bar.length - 1), 0, 1));
  }

  private point(view: CellView, { does, button, modified, alt, x, y }: Mouse): void {
    const { scene } = this.app;
    const surface = this.surfaceOf(view);
    const square = view.squareUnder(x, y);
    // A nudge within one square must not take the cursor from the keys.
    if (square !== this.hovered) surface.point({ square, does: "hover" });
    this.hovered = square;
    if (does !== "press" || !scene) return;
    const at = pixelsOf(x, y);
    this.gestures.down(MOUSE, at, pressMeaning({ at, by: "mouse", button, modified, alt }, surface, scene));
  }

  private surfaceOf(view: CellView): Surface {
    const { app, camera } = this;
    const stride = pixelsOf(view.size.width, view.size.height);
    // Where two people play, a click must not wait to see whether it is a drag.
    const zoomed = !app.presses.seated.playing && [view.across, view.down].some(({ count, length }) => count < length);
    return {
      mesh: meshOf(view.grid),
      size: stride[0],
      jitter: JITTER,
      stride,
      zoomed,
      zooms: zoomed,
      squareUnder: (point) => squareUnder(view, point),
      tileAt: (point) => tileAt(view, point),
      pan: inSteps(stride, (right, down) => camera.scrollBy(-right, -down)),
      point: (pointer) => app.point(pointer, app.presses.seated.mouseSeat),
      act: (action) => app.act(action),
    };
  }
}

function pixelsOf(x: number, y: number): Point {
  return [x * CELL.width, y * CELL.height];
}

function squareUnder(view: CellView, [x, y]: Point): Square | undefined {
  return view.squareUnder(Math.round(x / CELL.width), Math.round(y / CELL.height));
}

/** Measured in the distance from one tile to the next, as if each were a true square or hexagon. */
function tileAt(view: CellView, point: Point): TileAt | undefined {
  const square = squareUnder(view, point);
  const middle = square === undefined ? undefined : view.middleOf(square);
  if (square === undefined || !middle) return undefined;
  const { edges } = meshOf(view.grid).slotOf(square);
  const rowsApart = Math.sin((2 * Math.PI) / edges.length);
  const length = Math.tan(Math.PI / edges.length);
  const across = (point[0] / CELL.width - middle[0]) / view.size.width;
  const down = (point[1] / CELL.height - middle[1]) / view.size.height;
  const borders = edges.map(({ side, bearing }) => {
    const outward = towards(bearing);
    return { side, outward, middle: [outward[0] / 2, outward[1] / 2] as const, length };
  });
  return { square, offset: [across, down * rowsApart], inradius: 0.5, borders };
}

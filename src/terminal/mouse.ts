import type { App } from "../app/app.ts";
import type { Action } from "../app/controls/keys.ts";
import type { Pointer, Pointing } from "../app/controls/pointer.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { View } from "./board/view.ts";
import type { Mouse } from "./input.ts";
import { contains, type Screen } from "./screen.ts";

const BUTTONS: readonly Pointing[] = ["main", "lock", "other"];

/** About how many pixels a character covers. */
const CELL = { width: 10, height: 20 };

/** A press with a tool for edges. It is a `click` if it ends in the square that it began in. */
interface Stroke {
  readonly does: "across" | "join";
  click?: Pointer;
  more: boolean;
}

/** Gives clicks and drags their meaning, by what the screen showed when they were made. */
export class Hand {
  private square?: Square;
  /** What the button now down began. */
  private holding?: "lock" | "seek";
  private stroke?: Stroke;

  constructor(private readonly app: App) {}

  use(mouse: Mouse, screen: Screen, view: View | undefined, at: number): void {
    const { app } = this;
    const { does, button, x, y } = mouse;
    if (does === "release" && this.stroke?.click) app.point(this.stroke.click);
    if (does !== "move" || button === 3) [this.holding, this.stroke] = [undefined, undefined];
    if (does === "release") return;
    const target = screen.zones.findLast((zone) => contains(zone, x, y))?.target;
    const under = target && "action" in target ? this.buttonText(target.action) : view?.squareUnder(x, y);
    const [left, top] = [x * CELL.width, y * CELL.height];
    if (does === "press" && !app.presses.admitsClick({ at, x: left, y: top, button, target: under })) return;
    const click = does === "press" && button === 0;
    if (click && target && "seek" in target) this.holding = "seek";

    if (this.holding === "seek") this.seek(screen, x);
    else if (target && "item" in target) {
      if (click) app.choose(target.item, target.by);
      else app.focusOn(target.item);
    } else if (click && target && "action" in target) app.act(target.action);
    else if (view) this.point(view, mouse);
  }

  private buttonText(action: Action): string {
    const button = this.app.status?.buttons.find((shown) => shown.action === action);
    return [action, button?.label, button?.on].join();
  }

  private seek({ zones }: Screen, x: number): void {
    const bar = zones.filter(({ target }) => "seek" in target);
    if (bar.length > 1) this.app.seek(clamp((x - bar[0].x) / (bar.length - 1), 0, 1));
  }

  private point(view: View, { does, button, modified, x, y }: Mouse): void {
    const { app } = this;
    const { scene } = app;
    const square = view.squareUnder(x, y);
    const pressed = does === "press" ? (modified ? "lock" : BUTTONS[button]) : undefined;
    const tool = scene?.family === "turning" && pressed === "main" ? scene.tool : undefined;
    const from = this.square;
    this.square = square;
    if (square !== undefined && (tool === "mark" || tool === "join")) {
      const click = { square, does: "main", side: view.sideUnder(square, x, y) } as const;
      this.stroke = { does: tool === "mark" ? "across" : "join", click, more: false };
    } else if (this.stroke) this.carryOn(this.stroke, view, from, square);
    else if (pressed || square !== from) {
      if (square !== undefined && (pressed === "lock" || tool === "lock")) this.holding = "lock";
      // A nudge within one square must not take the cursor from the keys.
      app.point({ square, does: pressed ?? (this.holding ? "drag" : "hover") }, app.presses.seated.mouseSeat);
    }
  }

  private carryOn(stroke: Stroke, { grid }: View, from: Square | undefined, to: Square | undefined): void {
    if (from === undefined || to === undefined || from === to) return;
    const side = meshOf(grid).sideTowards(from, to);
    stroke.click = undefined;
    if (side) this.app.point({ square: from, does: stroke.does, side, more: stroke.more });
    stroke.more ||= side !== 0;
  }
}

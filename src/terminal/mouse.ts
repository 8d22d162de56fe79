import type { App } from "../app/app.ts";
import type { Action } from "../app/keys.ts";
import type { Pointing } from "../app/pointer.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Square } from "../pipes/grid.ts";
import type { View } from "./board/view.ts";
import type { Mouse } from "./input.ts";
import { contains, type Screen } from "./screen.ts";

const BUTTONS: readonly Pointing[] = ["main", "lock", "other"];

/** About how many pixels a character covers. */
const CELL = { width: 10, height: 20 };

/** Gives clicks and drags their meaning, by what the screen showed when they were made. */
export class Hand {
  private square?: Square;
  /** What the button now down began. */
  private holding?: "lock" | "seek";

  constructor(private readonly app: App) {}

  use({ does, button, modified, x, y }: Mouse, screen: Screen, view: View | undefined, at: number): void {
    const { app } = this;
    if (does !== "move" || button === 3) this.holding = undefined;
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
    else if (view)
      this.point(view.squareUnder(x, y), does === "press" ? (modified ? "lock" : BUTTONS[button]) : undefined);
  }

  private buttonText(action: Action): string {
    const button = this.app.status?.buttons.find((shown) => shown.action === action);
    return [action, button?.label, button?.on].join();
  }

  private seek({ zones }: Screen, x: number): void {
    const bar = zones.filter(({ target }) => "seek" in target);
    if (bar.length > 1) this.app.seek(clamp((x - bar[0].x) / (bar.length - 1), 0, 1));
  }

  private point(square: Square | undefined, pressed: Pointing | undefined): void {
    const { app } = this;
    const { scene } = app;
    const locks = pressed === "lock" || (pressed === "main" && scene?.family === "turning" && scene.tool === "lock");
    if (locks && square !== undefined) this.holding = "lock";
    // A nudge within one square must not take the cursor from the keys.
    if (pressed || square !== this.square) app.point({ square, does: pressed ?? (this.holding ? "drag" : "hover") });
    this.square = square;
  }
}

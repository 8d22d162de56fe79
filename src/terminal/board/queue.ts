import type { LayingScene } from "../../game/scene.ts";
import type { Size } from "../../pipes/grid.ts";
import { style } from "../palette.ts";
import type { Screen } from "../screen.ts";
import { Patch } from "./patch.ts";
import { DRY_PIPE } from "./pieces.ts";
import { Sheet } from "./sheet.ts";
import type { View } from "./view.ts";

/** Rows to a piece. With fewer than three, one piece is hard to tell from the next. */
function rowsFor({ height }: Size): number {
  return height > 3 ? 4 : 3;
}

/** Columns that the queue takes beside squares of some size. */
export function queueWidth(size: Size): number {
  return 2 * rowsFor(size) + 3;
}

/** The pieces to come, down the board's left, with the one to lay at the top. */
export function drawQueue(screen: Screen, view: View, { game }: LayingScene): void {
  const { box, down } = view;
  const rowsAt = (height: number) => 1 + game.queue.length * (height + 1) - (height % 2);
  let height = rowsFor(view.size);
  while (height > 2 && rowsAt(height) > box.height) height--;
  const width = queueWidth(view.size) - 2;
  const middling = Math.min(down.start, (down.start + down.end + 1 - rowsAt(height)) >> 1);
  // The heading is the first thing to go for want of room.
  const top = rowsAt(height) > box.height ? box.y - 1 : Math.max(box.y, middling);
  const rows = Math.min(rowsAt(height), box.y + box.height - top);
  const column = { x: view.across.start - width - 1, y: top + 1, width, height: rows - 1 };
  const sheet = new Sheet(screen, column, screen.look.shaded && height > 2);
  for (const [place, mask] of game.queue.entries()) {
    const y = column.y + (height >> 1) + place * (height + 1);
    const patch = new Patch(sheet, column.x + (width >> 1), y, { width: 2 * height, height });
    patch.pipe(mask, place === 0 ? { ...DRY_PIPE, ink: "text" } : DRY_PIPE);
    if (place === 0) patch.mark("accent", "glow");
    else patch.fill("floor");
  }
  sheet.print();
  view.reach(top, top + rowsAt(height));
  if (top >= box.y) screen.centre(column, top, [["Next", style("muted")]]);
}

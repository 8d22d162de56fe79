import type { LayingScene } from "../../game/scene.ts";
import { PAGE } from "../../messages/page.ts";
import type { Size } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import { style } from "../palette.ts";
import type { CellBox, Cells } from "../screen.ts";
import { CellPatch } from "./patch.ts";
import { DRY_PIPE } from "./pieces.ts";
import { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

/** Rows to a piece. With fewer than three, one piece is hard to tell from the next. */
function rowsFor({ height }: Size): number {
  return height > 3 ? 4 : 3;
}

/** Columns that some queues take beside squares of some size. */
export function queueWidth(size: Size, queues = 1): number {
  return queues * (2 * rowsFor(size) + 2) + 1;
}

/** A server shows a queue only to the player whose it is. */
function isHidden(queue: readonly Mask[]): boolean {
  return !queue.some(Boolean);
}

/** The pieces to come, down the board's left, with the one to lay at the top. Two queues stand side by side. */
export function drawQueues(screen: Cells, view: CellView, { game, chosen = 0 }: LayingScene): void {
  for (const [index, queue] of game.queues.entries()) {
    if (isHidden(queue)) continue;
    const x = view.across.start - queueWidth(view.size, game.queues.length - index) + 1;
    const key = screen.look.keyLabel(index === chosen ? "use" : "turnBack");
    drawQueue(screen, view, queue, x, game.queues.length === 1 ? PAGE.next : key, index === chosen);
  }
}

function drawQueue(
  screen: Cells,
  view: CellView,
  queue: readonly Mask[],
  x: number,
  heading: string,
  chosen: boolean,
): void {
  const { box, down } = view;
  const rowsAt = (height: number) => 1 + queue.length * (height + 1) - (height % 2);
  let height = rowsFor(view.size);
  while (height > 2 && rowsAt(height) > box.height) height--;
  const width = queueWidth(view.size) - 2;
  const middling = Math.min(down.start, (down.start + down.end + 1 - rowsAt(height)) >> 1);
  // The heading is the first thing to go for want of room.
  const top = rowsAt(height) > box.height ? box.y - 1 : Math.max(box.y, middling);
  const rows = Math.min(rowsAt(height), box.y + box.height - top);
  const column = { x, y: top + 1, width, height: rows - 1 };
  const sheet = new Sheet(screen, column, { height });
  for (const [place, mask] of queue.entries()) {
    const y = column.y + (height >> 1) + place * (height + 1);
    const patch = new CellPatch(sheet, column.x + (width >> 1), y, { width: 2 * height, height });
    patch.pipe(mask, place === 0 ? { ...DRY_PIPE, ink: "text" } : DRY_PIPE);
    if (place === 0 && chosen) patch.mark("accent", "glow");
    else patch.fill("floor");
  }
  sheet.print();
  view.reach(top, top + rowsAt(height));
  if (top >= box.y) screen.centre(column, top, [[heading, style("muted")]]);
}

/** The cells that one piece takes, with the space after it. */
export const SLOT = { width: 6, height: 3 };

/** One player's queue, along whichever way its box has more slots. The piece to lay is first. */
export function drawHand(screen: Cells, box: CellBox, queue: readonly Mask[], ink: "water" | "rival"): void {
  if (isHidden(queue)) return;
  const across = box.width / SLOT.width > box.height / SLOT.height;
  const sheet = new Sheet(screen, box);
  for (const [place, mask] of queue.entries()) {
    const [x, y] = across ? [box.x + 2 + place * SLOT.width, box.y + 1] : [box.x + 2, box.y + 1 + place * SLOT.height];
    const patch = new CellPatch(sheet, x, y, { width: 4, height: 2 });
    patch.pipe(mask, place === 0 ? { line: "heavy", ink: "text" } : DRY_PIPE);
    if (place === 0) patch.mark(ink, "floorOdd");
  }
  sheet.print();
}

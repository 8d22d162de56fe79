import type { Mask } from "../../pipes/side.ts";
import { CellPatch } from "../board/patch.ts";
import { DRY_PIPE } from "../board/pieces.ts";
import { Sheet } from "../board/sheet.ts";
import type { CellBox, Cells } from "../screen.ts";

/** The cells that one piece takes, with the space after it. */
export const SLOT = { width: 6, height: 3 };

/** One player's queue, along whichever way its box has more slots. The piece to lay is first. */
export function drawHand(screen: Cells, box: CellBox, queue: readonly Mask[], ink: "water" | "rival"): void {
  const across = box.width / SLOT.width > box.height / SLOT.height;
  const sheet = new Sheet(screen, box, false);
  for (const [place, mask] of queue.entries()) {
    const [x, y] = across ? [box.x + 2 + place * SLOT.width, box.y + 1] : [box.x + 2, box.y + 1 + place * SLOT.height];
    const patch = new CellPatch(sheet, x, y, { width: 4, height: 2 });
    patch.pipe(mask, place === 0 ? { line: "heavy", ink: "text" } : DRY_PIPE);
    if (place === 0) patch.mark(ink, "floorOdd");
  }
  sheet.print();
}

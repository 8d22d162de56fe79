import type { TurningScene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import { isInTrial } from "../../turning/hint.ts";
import type { CellColour } from "../palette.ts";
import type { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

/** Whether anything is to be drawn on an edge, for which a square of one row has no room. */
export function hasEdgeSigns({ marks, edge, tool }: TurningScene): boolean {
  return edge !== undefined || tool === "mark" || [marks?.joined, marks?.apart].some((sides) => sides?.some(Boolean));
}

/**
 * Shows that some sides of a tile are joined, or not, where its limbs would end. A limb that is there is shown in
 * reverse, so that no sign hides it.
 */
function drawSides(
  sheet: Sheet,
  view: CellView,
  { board }: TurningScene,
  square: Square,
  [joined, apart]: readonly Mask[],
  ink: CellColour,
): void {
  const mesh = meshOf(board.grid);
  for (const { side } of joined | apart ? mesh.slotOf(square).edges : []) {
    const cell = view.tipOf(square, side);
    if (!cell || !((joined | apart) & side)) continue;
    const next = mesh.beyond(square, side);
    const shared = view.tipOf(next, mesh.opposite(square, side))?.join() === cell.join();
    const limb = board.tiles[square] & side || (shared && board.tiles[next] & mesh.opposite(square, side));
    if (!(limb && joined & side)) sheet.sign(...cell, joined & side ? "+" : "×", ink);
    if (limb) sheet.reverse(...cell, ink);
  }
}

/** The player's marks, the wrong ones among them, the clashes of locks, what a hint has shown, and the edge that the keys would mark. */
export function drawEdgeSigns(sheet: Sheet, view: CellView, scene: TurningScene): void {
  const { marks, clashes, wrongMarks = [], edge, hint } = scene;
  if (!marks) return;
  for (let row = 0; row < view.down.count; row++) {
    for (let column = 0; column < view.across.count; column++) {
      const square = view.squareIn(column, row);
      drawSides(sheet, view, scene, square, [marks.joined[square], marks.apart[square]], "special");
      for (let side = 1; clashes && side <= clashes[square]; side *= 2) {
        const cell = clashes[square] & side && view.tipOf(square, side);
        if (cell) sheet.sign(...cell, "!", "page", "danger");
      }
    }
  }
  for (const { square, side } of wrongMarks) {
    const cell = view.tipOf(square, side);
    if (cell) sheet.sign(...cell, "?", "page", "danger");
  }
  for (const step of hint ? [...hint.standing, hint] : []) {
    const { square, open, shut } = step;
    const whole = (open | shut) === meshOf(scene.board.grid).slotOf(square).all;
    drawSides(sheet, view, scene, square, [open, whole ? 0 : shut], isInTrial(step) ? "accent" : "coach");
  }
  const picked = edge && view.tipOf(edge.square, edge.side);
  if (picked) sheet.reverse(...picked, "accent");
}

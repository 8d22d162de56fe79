import type { LayingScene } from "../../game/scene.ts";
import type { Kind, Piece } from "../../laying/piece.ts";
import { EAST, HORIZONTAL } from "../../pipes/side.ts";
import { style } from "../palette.ts";
import type { Cells } from "../screen.ts";
import { CellPatch } from "./patch.ts";
import { drawFittings, dryStroke } from "./pieces.ts";
import { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

const SPECIAL: readonly Kind[] = ["fixed", "bonus", "reservoir", "pump", "one-way", "drain"];
const SAMPLE = { width: 5, height: 1 };
const ROWS_EACH = 3;

function kindsIn({ game }: LayingScene): Kind[] {
  return SPECIAL.filter((special) => game.level.pieces.some(({ kind }) => kind === special));
}

export function legendWidth(scene: LayingScene): number {
  return Math.max(0, ...kindsIn(scene).map(({ length }) => length + 1));
}

/** Names the special pieces on the board, down its right, if there is room. */
export function drawLegend(screen: Cells, view: CellView, scene: LayingScene): void {
  const { box, across, drawn } = view;
  const x = across.end + 2;
  if (across.end + legendWidth(scene) >= box.x + box.width) return;
  for (const [place, kind] of kindsIn(scene).entries()) {
    const y = drawn.top + 1 + place * ROWS_EACH;
    if (y + 2 > drawn.bottom) return;
    const sheet = new Sheet(screen, { x, y, ...SAMPLE });
    const patch = new CellPatch(sheet, x + (SAMPLE.width >> 1), y, SAMPLE);
    const piece: Piece = { kind, mask: HORIZONTAL, outlet: kind === "one-way" ? EAST : undefined };
    patch.pipe(piece.mask, dryStroke(piece));
    drawFittings(patch, piece, false);
    sheet.print();
    screen.write(x, y + 1, [[kind, style("muted")]]);
  }
}

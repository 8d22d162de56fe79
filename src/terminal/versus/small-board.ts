import type { LayingScene } from "../../game/scene.ts";
import type { Size } from "../../pipes/grid.ts";
import { coordinates } from "../../pipes/grid.ts";
import { CellPatch } from "../board/patch.ts";
import { DRY_PIPE } from "../board/pieces.ts";
import { Sheet, type Stroke } from "../board/sheet.ts";
import type { CellBox, Cells } from "../screen.ts";

const SQUARE = { width: 2, height: 1 };

const WET: Stroke = { line: "heavy", ink: "rival" };

/** The cells that a small board takes. */
export function smallSize({ width, height }: Size): Size {
  return { width: SQUARE.width * width - 1, height };
}

/** A rival's board at a row to a square, which is enough to see their line, their rocks and their trouble. */
export function drawSmallBoard(screen: Cells, box: CellBox, { game, rocks = [] }: LayingScene): void {
  const sheet = new Sheet(screen, box, false);
  sheet.wash(2 * box.x, 2 * box.y, 2 * (box.x + box.width), 2 * (box.y + box.height), "floorOdd");
  for (const [square, { kind, mask, fallen }] of game.pieces.entries()) {
    const [x, y] = coordinates(game.grid, square);
    const patch = new CellPatch(sheet, box.x + SQUARE.width * x, box.y + y, SQUARE);
    patch.pipe(mask, (side) => (game.wet[square] & side ? WET : DRY_PIPE));
    if (square === game.stop?.from.square) patch.badge("×", "page", "danger");
    else if (rocks.some((rock) => rock.square === square)) patch.badge("!", "page", "danger");
    else if (kind === "blocked") patch.badge(fallen ? "●" : "◆", fallen ? "danger" : "muted");
    else if (kind === "bonus") patch.badge("$", "accent");
    else if (kind === "empty") patch.badge("·", "faint");
  }
  sheet.print();
}

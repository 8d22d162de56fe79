import { slotsOn } from "../../app/play/tray.ts";
import { findingOf, type RouteView } from "../../game/scene.ts";
import type { Placing } from "../../laying/route/board.ts";
import { ROUTE } from "../../messages/route-play.ts";
import type { Square } from "../../pipes/grid.ts";
import { bold, type CellColour, style } from "../palette.ts";
import type { Cells } from "../screen.ts";
import { CellPatch } from "./patch.ts";
import { DRY_PIPE } from "./pieces.ts";
import { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

/** A slot is its key, its piece and how many are left. */
const PIECE = { width: 5, height: 3 };
const SLOT_WIDTH = 12;
const ABREAST = 2;

export const TRAY_WIDTH = ABREAST * SLOT_WIDTH + 1;

/** The pieces still to lay, two abreast down the board's left. */
export function drawTray(screen: Cells, view: CellView, puzzle: RouteView): void {
  const tray = slotsOn(puzzle, 0);
  const { box, down, across } = view;
  const rows = Math.ceil(tray.length / ABREAST);
  const pitch = Math.max(1, Math.min(PIECE.height + 1, Math.floor((box.height - 1) / Math.max(1, rows))));
  const height = Math.min(PIECE.height, pitch);
  const left = across.start - TRAY_WIDTH;
  const top = Math.max(box.y, Math.min(down.start, box.y + box.height - 1 - rows * pitch));
  screen.centre({ x: left, width: TRAY_WIDTH - 1 }, top, [[ROUTE.tray, style("muted")]]);
  for (const [at, { mask, left: count, action }] of tray.entries()) {
    const [x, y] = [left + (at % ABREAST) * SLOT_WIDTH, top + 1 + Math.floor(at / ABREAST) * pitch];
    const target = { action };
    const middle = y + (height >> 1);
    for (let row = y; row < y + height; row++)
      screen.write(x, row, [[" ".repeat(SLOT_WIDTH - 1), style("text"), target]]);
    const sheet = new Sheet(screen, { x: x + 2, y, width: PIECE.width, height }, { height });
    const patch = new CellPatch(sheet, x + 2 + (PIECE.width >> 1), middle, { ...PIECE, height });
    if (mask === puzzle.held) patch.highlight("accent", "glow");
    else patch.fill("floor");
    patch.pipe(mask, count > 0 ? { ...DRY_PIPE, ink: "text" } : { line: "dotted", ink: "faint" });
    sheet.print();
    screen.write(x, middle, [[screen.look.keyLabel(target.action).slice(0, 1), bold("accent"), target]]);
    screen.write(x + 3 + PIECE.width, middle, [[`×${count}`, count > 0 ? bold("text") : style("faint"), target]]);
  }
  view.reach(top, top + 1 + rows * pitch);
}

/** What only Route has over its board: the line being drawn, the pieces that it lacks, mistakes and a hint. */
export function drawRouteMarks(
  at: (square: Square) => CellPatch | undefined,
  { drawn = [], lacking = [], mistakes = [], hint }: RouteView,
): void {
  const suppose = ({ square, mask }: Placing, ink: CellColour) =>
    at(square)?.pipe(mask, { line: "dotted", ink, tube: "ghostTube" });
  for (const square of drawn) at(square)?.fill("glow");
  for (const placing of lacking) suppose(placing, "danger");
  for (const square of [...mistakes, ...lacking.map(({ square }) => square)]) at(square)?.mark("danger", "warning");
  if (!hint) return;
  const { mask, fails } = findingOf(hint);
  for (const placing of hint.supposed) suppose(placing, "accent");
  if (hint.why !== "wrong") suppose({ square: hint.square, mask }, fails ? "danger" : "coach");
  for (const square of hint.marked) at(square)?.mark(fails ? "danger" : "coach", fails ? "warning" : "advice");
  at(hint.square)?.highlight("coach", "advice");
}

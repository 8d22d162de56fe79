import type { TurningScene } from "../../game/scene.ts";
import { type Square, wallsOf } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { EAST, limbCount, SIDES, WEST } from "../../pipes/side.ts";
import { DRY, joined } from "../../turning/water.ts";
import { type CellColour, HUE_COLOURS } from "../palette.ts";
import { hasMore, SCROLL_ARROWS } from "./frame.ts";
import { CellPatch, heading } from "./patch.ts";
import type { Sheet, Stroke } from "./sheet.ts";
import { type CellView, wayOf } from "./view.ts";

/** A cell that two small hexagons share holds the end of either's pipe: up left, up right, down left, down right. */
const HALVES = { unicode: "▗▖▝▘", ascii: ".,'`" };

/** A tile's middle, dry and wet: a slanting line has no heavy form, so this is what shows water without colour. */
const NODES = { pipe: "·•", end: "○●", locked: "□■" };

/** `foaming` says which tiles the wave of a win has reached. */
export function drawHexagons(
  sheet: Sheet,
  view: CellView,
  scene: TurningScene,
  foaming: (square: Square) => boolean,
): void {
  const { across, down } = view;
  const margin = scene.board.grid.wrap ? 1 : 0;
  for (let row = -margin; row < down.count + margin; row++) {
    for (let column = -margin; column < across.count + margin; column++) {
      const square = view.squareIn(column, row);
      if (!scene.board.tiles[square]) continue;
      const patch = new CellPatch(sheet, ...view.cellAt(column, row), view.size);
      const echo = row < 0 || row === down.count || column < 0 || column === across.count;
      const stroke: Stroke = echo ? { line: "light", ink: "faint" } : strokeOf(scene, square, foaming(square));
      if (!echo) patch.fill(floorOf(scene, square, down.first + row));
      drawLimbs(patch, scene, square, stroke);
      patch.badge(nodeOf(scene, square), stroke.ink);
    }
  }
  if (margin) view.reach(down.start - down.pitch + 1, down.end + down.pitch);
  drawMore(sheet, view);
}

/** `main` is for the cursor or the tile that a hint is about, and not one that it only mentions. */
export function pickOutHexagon(patch: CellPatch, ink: CellColour, tint: CellColour, main: boolean): void {
  const { sheet, x, y } = patch;
  patch.fill(tint);
  if (main) for (const dx of [-1, 0, 1]) sheet.reverse(x + dx, y, ink);
  else for (const dx of [-1, 1]) sheet.sign(x + dx, y, dx < 0 ? "(" : ")", ink);
}

function floorOf({ game, mistakes, clashes }: TurningScene, square: Square, row: number): CellColour {
  if (mistakes?.includes(square) || clashes?.[square]) return "warning";
  return game.locked[square] ? "steel" : row % 2 ? "floorOdd" : "floor";
}

function strokeOf({ water, faults, hues }: TurningScene, square: Square, foaming: boolean): Stroke {
  const wet = water.distance[square] !== DRY;
  const ink = wet ? (foaming ? "text" : "water") : (HUE_COLOURS[(hues?.[square] ?? 0) - 1] ?? "dry");
  return { line: wet ? "heavy" : "light", ink: faults?.[square] ? "danger" : ink };
}

function nodeOf({ game, board, water, faults, mistakes }: TurningScene, square: Square): string {
  if (mistakes?.includes(square)) return "×";
  if (faults?.[square]) return "!";
  if (square === game.source) return game.locked[square] ? "▣" : "◉";
  const node = game.locked[square] ? "locked" : limbCount(board.tiles[square]) === 1 ? "end" : "pipe";
  return NODES[node][Number(water.distance[square] !== DRY)];
}

function drawLimbs(patch: CellPatch, { board }: TurningScene, square: Square, stroke: Stroke): void {
  const { sheet, x, y } = patch;
  const rows = patch.size.height;
  const reach = rows >> 1;
  for (const edge of meshOf(board.grid).slotOf(square).edges) {
    const [dx, dy] = wayOf(edge);
    if (wallsOf(board.grid, square) & edge.side) {
      sheet.sign(x + dx * (dy ? reach + 1 : rows), y + dy * reach, "▓", "wall");
    }
    if (!(board.tiles[square] & edge.side)) continue;
    if (dy === 0) patch.pipe(dx > 0 ? EAST : WEST, stroke);
    const alone = rows % 2 === 0 && joined(board, square, edge.side) < 0;
    for (let step = 1; dy !== 0 && step <= reach; step++) {
      const half = HALVES[sheet.screen.look.ascii ? "ascii" : "unicode"][Number(dx > 0) + 2 * Number(dy > 0)];
      sheet.sign(x + dx * step, y + dy * step, alone && step === reach ? half : dx === dy ? "╲" : "╱", stroke.ink);
    }
  }
}

/** An arrow on each side that has more of the board beyond it. */
function drawMore(sheet: Sheet, { across, down, size, box }: CellView): void {
  const right = across.end + size.height;
  for (const [at, side] of SIDES.entries()) {
    const [dx, dy] = heading(side);
    if (!hasMore(dx ? across : down, side)) continue;
    const y = dy < 0 ? down.start : dy > 0 ? down.end : (down.start + down.end) >> 1;
    const x = dx < 0 ? across.start : dx > 0 ? right : across.start + (across.count >> 1) * size.width;
    sheet.sign(x, Math.max(box.y, Math.min(y, box.y + box.height - 1)), SCROLL_ARROWS[at], "page", "accent");
  }
}

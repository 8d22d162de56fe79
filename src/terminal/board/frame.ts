import { NOWHERE, neighbour, type Square, wallsOf } from "../../pipes/grid.ts";
import { EAST, HORIZONTAL, NORTH, opposite, SIDES, type Side, SOUTH, turn, VERTICAL, WEST } from "../../pipes/side.ts";
import type { CellColour } from "../palette.ts";
import { CellPatch, heading } from "./patch.ts";
import type { Sheet } from "./sheet.ts";
import type { Axis, CellView } from "./view.ts";

/** In the order of SIDES. */
export const SCROLL_ARROWS = "▲►▼◄";

/** A cell of wall that is met by no limb, by one from above or the right, by one from the other side, and by both. */
const BRICKS = {
  unicode: { level: "═╧╤×", upright: "║╟╢×" },
  asciiWall: { level: "X',X", upright: "XXXX" },
  asciiFrame: { level: "-',+", upright: "||||" },
};

/** Lays the floor, and calls back for each square in view. */
export function eachPatch(sheet: Sheet, view: CellView, draw: (patch: CellPatch, square: Square) => void): void {
  const { across, down } = view;
  for (let row = 0; row < down.count; row++) {
    for (let column = 0; column < across.count; column++) {
      const patch = new CellPatch(sheet, across.middle(column), down.middle(row), view.size);
      if (sheet.tubes) patch.fill((across.first + column + down.first + row) % 2 ? "floorOdd" : "floor");
      draw(patch, view.squareIn(column, row));
    }
  }
  if (!sheet.tubes) sheet.wash(2 * across.start + 2, 2 * down.start + 2, 2 * across.end, 2 * down.end, "floor");
}

export function patchOf(sheet: Sheet, view: CellView, square: Square | undefined): CellPatch | undefined {
  const middle = square === undefined || square === NOWHERE ? undefined : view.middleOf(square);
  return middle && new CellPatch(sheet, ...middle, view.size);
}

/**
 * One cell of a wall, with the tip of any limb that meets it, or else a stub could point two ways. Limbs from both
 * sides get a cross, since a line through the wall would say that they are joined.
 */
function brick(sheet: Sheet, x: number, y: number, level: boolean, ink: CellColour): void {
  const limbs = sheet.tubes ? 0 : sheet.limbsAt(x, y);
  const meeting = level ? (limbs & NORTH) | ((limbs & SOUTH) >> 1) : ((limbs & EAST) >> 1) | ((limbs & WEST) >> 2);
  const bricks = BRICKS[!sheet.screen.look.ascii ? "unicode" : ink === "wall" ? "asciiWall" : "asciiFrame"];
  const glyphs = level ? bricks.level : bricks.upright;
  sheet.sign(x, y, glyphs[meeting], ink, sheet.tubes && ink === "wall" ? "floor" : undefined);
}

/** Draws along one side of the view. `place` is the square that a cell lies beside, or undefined between two. */
function along(view: CellView, side: Side, draw: (x: number, y: number, place: number | undefined) => void): void {
  const [axis, other] = side & VERTICAL ? [view.across, view.down] : [view.down, view.across];
  const edge = side & (NORTH | WEST) ? other.start : other.end;
  for (let cell = axis.start + 1; cell < axis.end; cell++) {
    const offset = cell - axis.start;
    const place = axis.pitch % 2 === 0 && offset % axis.pitch === 0 ? undefined : Math.floor((offset - 1) / axis.pitch);
    if (side & VERTICAL) draw(cell, edge, place);
    else draw(edge, cell, place);
  }
}

export function hasMore({ first, count, length }: Axis, side: Side): boolean {
  return side & (NORTH | WEST) ? first > 0 : first + count < length;
}

/** A closed edge is a wall, a tunnel is a lit gap in it, and a side with more board beyond it is dotted. */
export function drawFrame(sheet: Sheet, view: CellView, seamless = false): void {
  const { across, down, grid } = view;
  // With no room for its top and bottom, a shaded board looks better with no frame at all.
  const bare = sheet.tubes && down.start < view.box.y && !grid.wrap && across.count === grid.width;
  if (bare) return;
  for (const side of SIDES) {
    const level = (side & VERTICAL) !== 0;
    const more = hasMore(level ? down : across, side);
    const last = side & (NORTH | WEST) ? 0 : (level ? down : across).count - 1;
    along(view, side, (x, y, place) => {
      if (more || seamless) {
        const beside = place === undefined || !sheet.limbsAt(x, y);
        const arrow = more && place === undefined && (level ? x - across.start : 2 * (y - down.start)) % 12 === 0;
        if (arrow) sheet.sign(x, y, SCROLL_ARROWS[SIDES.indexOf(side)], "accent");
        else if (beside) sheet.sign(x, y, level ? "┄" : "┆", seamless && !more ? "special" : "muted");
        return;
      }
      const square = place === undefined ? NOWHERE : level ? view.squareIn(place, last) : view.squareIn(last, place);
      if (place === undefined || neighbour(grid, square, side) === NOWHERE) brick(sheet, x, y, level, "faint");
      else if (level ? x === across.middle(place) : y === down.middle(place)) {
        sheet.sign(x, y, level ? "↕" : "↔", "page", "special");
      } else sheet.sign(x, y, "░", "special");
    });
  }
  const corners = seamless ? "····" : "╔╗╚╝";
  for (const [at, glyph] of [...corners].entries()) {
    sheet.sign(at % 2 ? across.end : across.start, at > 1 ? down.end : down.start, glyph, "faint");
  }
}

export function drawWalls(patch: CellPatch, view: CellView, square: Square): void {
  for (const side of SIDES) {
    if (!(wallsOf(view.grid, square) & side)) continue;
    const [dx, dy] = heading(side);
    const [across, down] = [view.size.width >> 1, view.size.height >> 1];
    const reach = (side & HORIZONTAL ? down : across) - 1;
    for (let at = -reach; at <= reach; at++) {
      brick(patch.sheet, patch.x + (dx ? dx * across : at), patch.y + (dy ? dy * down : at), dy !== 0, "wall");
    }
    for (const way of [turn(side, 1), turn(side, -1)]) {
      const [ex, ey] = heading(way);
      const [x, y] = [patch.x + (dx + ex) * across, patch.y + (dy + ey) * down];
      if (!patch.sheet.screen.look.ascii) patch.sheet.limb(x, y, opposite(way), { line: "double", ink: "wall" });
    }
  }
}

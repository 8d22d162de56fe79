import { limbCount, NORTH, sidesOf } from "../../pipes/side.ts";
import type { FittingAppearance, TileAppearance } from "./appearance.ts";
import { box, circle, type Pen } from "./pen.ts";
import { ARROW, GRATE } from "./piece-art.ts";
import { along, angleOf, type Run, shapeOfRun } from "./run.ts";
import { drawChamber, drawCollars, drawGlass, drawGlow, drawWater, TILE_BORE } from "./tube.ts";

const HATCH = "M-.46.1L.1-.46M-.46-.2L-.2-.46M-.43.37L.37-.43M-.2.46L.46-.2M.1.46L.46.1";
const WALL = "M-.5-.5h1";

/** Below this many CSS pixels a side, glass and collars are only noise, and plain lines read better. */
const FINE = 28;

export function drawTileFloor(pen: Pen, { mask, walls, locked, cutOff }: TileAppearance): void {
  pen.fill(box(0.475), locked ? "plate" : "square", mask ? 1 : 0.35);
  if (locked) {
    pen.stroke(box(0.455), "steel", 0.03, 0.6);
    for (const x of [-0.35, 0.35]) for (const y of [-0.35, 0.35]) pen.fill(circle(0.045, x, y), "steel");
  }
  if (cutOff) pen.stroke(HATCH, "danger", 0.05, 0.55);
  for (const side of sidesOf(walls)) pen.aside(0, 0, angleOf(side), () => pen.stroke(WALL, "text", 0.13, 0.85));
}

/** A tile's limbs: one run if it has two, else one from the centre for each. */
function runsOf(mask: number): Run[] {
  const sides = sidesOf(mask);
  return sides.length === 2 ? [{ entry: sides[0], exit: sides[1] }] : sides.map((exit) => ({ exit }));
}

/** A tile of Tap or Net, `pixels` a side. */
export function drawTile(pen: Pen, { mask, wet, looped, spring }: TileAppearance, pixels: number): void {
  const runs = runsOf(mask);
  const shape = runs.map(shapeOfRun).join("");
  const rim = looped ? "danger" : "rim";
  const fine = pixels >= FINE * devicePixelRatio;
  if (wet) drawGlow(pen, shape, TILE_BORE);
  if (fine) drawGlass(pen, shape, TILE_BORE, rim);
  // A tint, so that a crowd of dry tiles reads as shapes and not as outlines.
  pen.stroke(shape, rim, TILE_BORE * 0.85, fine ? 0.2 : 0.55);
  if (wet) drawWater(pen, shape, TILE_BORE);
  if (looped) pen.dashed([0.1, 0.1], () => pen.stroke(shape, "danger", TILE_BORE * 0.6));
  if (fine) drawCollars(pen, mask, TILE_BORE);
  if (spring) {
    const [x, y] = runs.length === 1 && runs[0].entry ? along(runs[0], 0.5) : [0, 0];
    pen.aside(x / 2, y / 2, 0, () => {
      drawChamber(pen, 0.28, "brass", wet, 0.075);
      pen.fill("M0-.17Q.2.1 0 .14Q-.2.1 0-.17", "frame");
    });
  } else if (limbCount(mask) === 1) {
    drawChamber(pen, 0.235, "rim", wet, 0.035);
    if (!wet) pen.fill(circle(0.235), "rim", fine ? 0.25 : 0.55);
  }
}

/** The tap, the drain or a tunnel's mouth, which stand off the board with their one limb towards it. */
export function drawRimFitting(pen: Pen, { kind, facing, wet }: FittingAppearance): void {
  pen.aside(0, 0, angleOf(facing), () => {
    if (kind === "tunnel") {
      pen.fill("M-.34-.5v.08a.34 .26 0 0 0 .68 0v-.08z", "bonus");
      pen.fill("M-.24-.5v.07a.24 .18 0 0 0 .48 0v-.07z", wet ? "water" : "shade");
      pen.stroke("M-.09-.44L0-.34L.09-.44", wet ? "frame" : "foam", 0.045);
      return;
    }
    const limb = "M0 0V-.5";
    drawGlass(pen, limb, TILE_BORE);
    if (wet) drawWater(pen, limb, TILE_BORE);
    drawCollars(pen, NORTH, TILE_BORE);
    drawChamber(pen, 0.33, kind === "tap" ? "brass" : "good", wet, 0.08);
    if (kind === "tap") pen.fill(ARROW, "frame");
    else pen.stroke(GRATE, wet ? "frame" : "good", 0.06);
  });
}

import { between } from "../../pipes/geometry.ts";
import { limbCount, type Mask, NORTH } from "../../pipes/side.ts";
import type { EdgesAppearance, FittingAppearance, TileAppearance } from "./appearance.ts";
import { circle, Pen } from "./pen.ts";
import { ARROW, GRATE } from "./piece-art.ts";
import { angleOf } from "./run.ts";
import { shapeNamed, type TileShape } from "./tile-shape.ts";
import { drawChamber, drawCollars, drawGlass, drawGlow, drawWater, TILE_BORE } from "./tube.ts";

const HATCH = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2].map((at) => `M${at - 1} 1l2-2`).join("");
const DROP = "M0-.6Q.72.36 0 .5Q-.72.36 0-.6";

/** The groups' colours, which suit both themes. None is near the water's or the red of a fault. */
const HUES = ["#a77bf3", "#e3b419", "#58b847", "#ee7fc4", "#ee8b3a", "#6a7df7"];

/** Below this many CSS pixels a side, glass and collars are only noise, and plain lines read better. */
const FINE = 28;

/** What shows between the tiles of a board that is no rectangle, and makes its rim. */
export function drawBacking(pen: Pen, shape: TileShape): void {
  const outline = `M${shape.corners(0).join("L")}z`;
  pen.fill(outline, "frame");
  pen.stroke(outline, "frame", 0.22);
}

export function drawTileFloor(pen: Pen, { shape: name, mask, locked, cutOff, clashes }: TileAppearance): void {
  const shape = shapeNamed(name);
  const floor = shape.outline(0.025);
  pen.fill(floor, locked ? "plate" : "square", mask ? 1 : 0.35);
  // Squares can be told apart by their rows. Other shapes have to be seen.
  if (name[0] !== "square") {
    pen.fill(floor, "steel", 0.06);
    pen.stroke(floor, "steel", 0.016, 0.3);
  }
  // Shaded by the way that it faces, each rhombus is the top or a side of a cube.
  if (shape.slot.polygon === "rhombus") pen.fill(floor, "steel", [0.07, 0.16, 0][shape.slot.index]);
  if (locked) {
    pen.stroke(shape.outline(0.045), "steel", 0.03, 0.6);
    const rivets = shape.corners(shape.inradius * 0.3).map(([x, y]) => circle(shape.bore / 7, x, y));
    pen.fill(rivets.join(""), "steel");
  }
  if (clashes) pen.fill(floor, "danger", 0.25);
  if (!cutOff) return;
  pen.aside(0, 0, 0, () => {
    pen.clip(floor);
    pen.stroke(HATCH, "danger", 0.05, 0.55);
  });
}

/** A tile of Tap or Net, with cells of `pixels` a side. */
export function drawTile(plain: Pen, tile: TileAppearance, pixels: number): void {
  const { mask, wet, looped, hue } = tile;
  const pen = hue ? new Pen(plain.ink.canvas, { ...plain.palette, rim: HUES[hue - 1] }) : plain;
  const shape = shapeNamed(tile.shape);
  const { bore } = shape;
  const pipes = shape.pipes(mask);
  const rim = looped ? "danger" : "rim";
  const fine = pixels >= FINE * devicePixelRatio;
  if (wet) drawGlow(pen, pipes, bore);
  if (fine) drawGlass(pen, pipes, bore, rim);
  // A tint, so that a crowd of dry tiles reads as shapes and not as outlines.
  const tint = (fine ? 0.2 : 0.55) + (hue ? 0.25 : 0);
  pen.stroke(pipes, rim, bore * 0.85, tint);
  if (wet) drawWater(pen, pipes, bore);
  if (looped) pen.dashed([0.1, 0.1], () => pen.stroke(pipes, "danger", bore * 0.6));
  // Other shapes are set down on the nearest pixel, so their collars stand out by half of one to leave no gap.
  const inward = 0.5 - (tile.shape[0] === "square" ? 0 : 0.5 / pixels);
  for (const { middle, outward, angle } of fine ? shape.bordersOf(mask) : []) {
    const [x, y] = [middle[0] - outward[0] * inward, middle[1] - outward[1] * inward];
    pen.aside(x, y, angle, () => drawCollars(pen, NORTH, bore));
  }
  if (tile.spring) drawSpring(pen, shape, tile);
  else if (limbCount(mask) === 1) {
    const radius = Math.min(0.235, shape.inradius * 0.62);
    drawChamber(pen, radius, "rim", wet, 0.035);
    if (!wet) pen.fill(circle(radius), "rim", tint);
  }
  drawClashes(pen, shape, tile.clashes);
}

function drawSpring(pen: Pen, shape: TileShape, { mask, wet }: TileAppearance): void {
  const limbs = shape.bordersOf(mask);
  const [x, y] = limbs.length === 2 ? shape.along(limbs[0], limbs[1], 0.5) : [0, 0];
  const radius = Math.min(0.28, shape.inradius * 0.66);
  pen.aside(x / 2, y / 2, 0, () => {
    drawChamber(pen, radius, "brass", wet, radius * 0.27);
    pen.ink.scale(radius, radius);
    pen.fill(DROP, "square");
  });
}

/** The tap, the drain or a tunnel's mouth, which stand off the board with their one limb towards it. */
export function drawRimFitting(pen: Pen, { kind, facing, wet }: FittingAppearance): void {
  pen.aside(0, 0, angleOf(facing), () => {
    if (kind === "tunnel") {
      pen.fill("M-.34-.5v.08a.34 .26 0 0 0 .68 0v-.08z", "bonus");
      pen.fill("M-.24-.5v.07a.24 .18 0 0 0 .48 0v-.07z", wet ? "water" : "shade");
      pen.stroke("M-.09-.44L0-.34L.09-.44", wet ? "square" : "foam", 0.045);
      return;
    }
    const limb = "M0 0V-.5";
    drawGlass(pen, limb, TILE_BORE);
    if (wet) drawWater(pen, limb, TILE_BORE);
    drawCollars(pen, NORTH, TILE_BORE);
    drawChamber(pen, 0.33, kind === "tap" ? "brass" : "good", wet, 0.08);
    if (kind === "tap") pen.fill(ARROW, "square");
    else pen.stroke(GRATE, wet ? "square" : "good", 0.06);
  });
}

/** Lines along some sides of a tile, with a part of each left off at both ends. */
export function linesAlong(shape: TileShape, sides: Mask, trim: number): string {
  const lines = shape.bordersOf(sides).map(({ from, to }) => `M${between(from, to, trim)}L${between(to, from, trim)}`);
  return lines.join("");
}

function linesAcross(shape: TileShape, sides: Mask, reach: number): string {
  const lines = shape.bordersOf(sides).map(({ middle: [x, y], outward: [right, down] }) => {
    return `M${x - right * reach} ${y - down * reach}L${x + right * reach} ${y + down * reach}`;
  });
  return lines.join("");
}

/**
 * A wall lies over the ends of the pipes, with a gap on each side, so that two that face it never look joined. A mark
 * looks like the stroke that makes it: across the edge for joined, and along it for not joined.
 */
export function drawEdges(pen: Pen, { shape: name, walls, joined, apart }: EdgesAppearance): void {
  const shape = shapeNamed(name);
  const { bore } = shape;
  pen.stroke(linesAlong(shape, walls, 0.18), "frame", bore * 0.75);
  pen.ink.lineCap = "round";
  pen.stroke(linesAlong(shape, walls, 0), "text", bore * 0.34);
  const marks = linesAlong(shape, apart, 0.2) + linesAcross(shape, joined, bore * 0.4);
  pen.stroke(marks, "square", bore * 0.5);
  pen.stroke(marks, "bonus", bore * 0.34);
}

/** A warning just inside each side at which a locked tile contradicts what is beyond. */
function drawClashes(pen: Pen, shape: TileShape, sides: Mask): void {
  const radius = shape.bore * 0.48;
  for (const { middle, outward } of shape.bordersOf(sides)) {
    pen.aside(middle[0] - outward[0] * radius * 1.1, middle[1] - outward[1] * radius * 1.1, 0, () => {
      pen.ink.scale(radius, radius);
      pen.fill(circle(1), "danger");
      pen.stroke("M0-.62v.76M0 .34v.3", "square", 0.32);
    });
  }
}

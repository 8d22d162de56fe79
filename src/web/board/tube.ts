import { type Mask, sidesOf } from "../../pipes/side.ts";
import { type Colour, circle, type Pen } from "./pen.ts";
import { angleOf } from "./run.ts";

/** A tube's outer width. Puzzles use a slimmer one, because their boards are denser. */
export const PIPE_BORE = 0.42;
export const TILE_BORE = 0.32;

const GLOW_RINGS = 7;

export function drawGlass(pen: Pen, shape: string, bore: number, rim: Colour = "rim"): void {
  pen.stroke(shape, "shade", bore + 0.07, 0.25);
  pen.stroke(shape, rim, bore);
  pen.stroke(shape, "glass", bore * 0.8);
  pen.stroke(shape, rim, bore * 0.56, 0.26);
  pen.stroke(shape, "glass", bore * 0.4, 0.85);
}

/** Rings of faint colour, because a real blur would cost more than the rest of a frame. */
export function drawGlow(pen: Pen, shape: string, bore: number): void {
  for (let ring = 1; ring <= GLOW_RINGS; ring++) pen.stroke(shape, "glow", bore + ring * 0.06, 0.036);
}

export function drawWater(pen: Pen, shape: string, bore: number): void {
  pen.stroke(shape, "water", bore * 0.85);
  pen.stroke(shape, "stream", bore * 0.62, 0.35);
  pen.stroke(shape, "stream", bore * 0.34);
}

export function drawCollars(pen: Pen, mask: Mask, bore: number): void {
  const { ink, palette } = pen;
  const half = bore * 0.61;
  const depth = bore * 0.21;
  const brass = ink.createLinearGradient(-half, 0, half, 0);
  const stops = [palette.tarnish, palette.brass, palette.gleam, palette.brass, palette.tarnish];
  for (const [index, colour] of stops.entries()) brass.addColorStop(index / 4, colour);
  const collar = `M${-half}-.5H${half}v${depth - 0.02}l-.02 .02H${0.02 - half}l-.02-.02z`;
  for (const side of sidesOf(mask)) {
    pen.aside(0, 0, angleOf(side), () => {
      pen.fill(collar, brass);
      pen.stroke(`M${-half}-.5H${half}`, "tarnish", 0.014, 0.7);
    });
  }
}

/** A round chamber in a ring, as at a source or a dead end. */
export function drawChamber(pen: Pen, radius: number, ring: Colour, wet: boolean, thickness = 0.06): void {
  if (wet) drawGlow(pen, circle(radius - 0.12), 0.12);
  pen.fill(circle(radius), wet ? "water" : "glass");
  if (wet) pen.fill(circle(radius * 0.62), "stream", 0.55);
  pen.stroke(circle(radius), ring, thickness);
}

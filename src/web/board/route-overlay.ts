import { findingOf, type RouteView } from "../../game/scene.ts";
import type { Placing } from "../../laying/route/board.ts";
import type { RouteStep } from "../../laying/route/hint.ts";
import { PIECE_ONLY } from "./appearance.ts";
import { pieceLook } from "./look.ts";
import { CROSS_OUT, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Colour } from "./pen.ts";

/** What only Route has over its board: the line being drawn, the pieces that it lacks, mistakes and a hint. */
export function drawRouteOverlay(mosaic: Mosaic, { drawn = [], lacking = [], mistakes = [], hint }: RouteView): void {
  for (const square of drawn) drawRing(mosaic, square, "mark", 0.55, [0.12, 0.1]);
  for (const placing of lacking) drawSupposed(mosaic, placing, "danger", true);
  for (const square of mistakes) drawTarget(mosaic, square, "danger");
  if (hint) drawStep(mosaic, hint);
}

function drawStep(mosaic: Mosaic, step: RouteStep): void {
  const { square, why, supposed, marked } = step;
  const { mask, fails } = findingOf(step);
  const colour = fails ? "danger" : why === "suppose" || supposed.length > 0 ? "mark" : "good";
  for (const placing of supposed) drawSupposed(mosaic, placing, "mark");
  if (mask) drawSupposed(mosaic, { square, mask }, colour, fails);
  for (const other of marked) drawRing(mosaic, other, colour, 0.9, [0.12, 0.1]);
  drawTarget(mosaic, square, colour);
}

/** A piece that is not really there. One that cannot be is crossed out. */
function drawSupposed(mosaic: Mosaic, { square, mask }: Placing, colour: Colour, crossed = false): void {
  const { pen, sprites, view } = mosaic;
  if (!mosaic.over(square)) return;
  pen.fill(view.placement.shapeOf(square).ring, colour, 0.14);
  pen.sprite(sprites.of(pieceLook({ kind: "pipe", mask }, view.turn) | PIECE_ONLY), 1, 0.55);
  if (crossed) pen.stroke(CROSS_OUT, colour, 0.08);
}

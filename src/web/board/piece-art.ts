import { CROSS, EAST, NORTH, SOUTH, sidesOf, WEST } from "../../pipes/side.ts";
import type { PieceAppearance } from "./appearance.ts";
import { box, circle, type Pen } from "./pen.ts";
import { along, angleOf, type Run, shapeOfRun } from "./run.ts";
import { drawChamber, drawCollars, drawGlass, drawGlow, drawWater, PIPE_BORE } from "./tube.ts";

const STAR = "M0-.2L.06-.075L.195-.055L.097.04L.12.175L0 .11L-.12.175L-.097.04L-.195-.055L-.06-.075z";
const BOLT = "M.05-.2L-.13.03H-.01L-.05.2L.13-.04H.01z";
const CHEVRONS = "M-.15-.11L-.04 0L-.15.11M.02-.11L.13 0L.02.11";
const TANK = box(0.35, 0.16);
const GAUGE = "M-.24-.17h.2M-.24 0h.13M-.24.17h.2";
export const ARROW = "M0-.18L.15.1H-.15z";
export const GRATE = "M-.14-.19v.38M0-.25v.5M.14-.19v.38";

/** What lies under a piece. A riveted plate means that nothing can be laid there. */
export function drawPieceFloor(pen: Pen, { kind }: PieceAppearance): void {
  pen.fill(box(0.48), "square");
  if (kind === "empty" || kind === "pipe" || kind === "source") return;
  const solid = kind === "blocked";
  pen.fill(box(0.41), "plate", solid ? 1 : 0.7);
  pen.stroke(box(0.41), "steel", solid ? 0.055 : 0.025, 0.55);
  if (solid) pen.stroke("M-.17-.17L.17.17M.17-.17L-.17.17", "steel", 0.05, 0.4);
  const inset = solid ? 0.27 : 0.32;
  for (const x of [-inset, inset]) for (const y of [-inset, inset]) pen.fill(circle(0.04, x, y), "steel");
}

function runsOf({ mask, outlet }: PieceAppearance): Run[] {
  if (mask === CROSS) {
    return [
      { entry: WEST, exit: EAST },
      { entry: NORTH, exit: SOUTH },
    ];
  }
  const [exit, entry] = sidesOf(mask).sort((a, b) => Number(b === outlet) - Number(a === outlet));
  return exit ? [{ entry, exit }] : [];
}

/** A piece of Rush or Campaign. */
export function drawPiece(pen: Pen, piece: PieceAppearance): void {
  const runs = runsOf(piece);
  for (const run of runs) {
    const shape = shapeOfRun(run);
    const wet = piece.wet & run.exit;
    if (wet) drawGlow(pen, shape, PIPE_BORE);
    drawGlass(pen, shape, PIPE_BORE, piece.kind === "bonus" ? "bonus" : "rim");
    if (wet) drawWater(pen, shape, PIPE_BORE);
  }
  drawCollars(pen, piece.mask, PIPE_BORE);
  if (runs.length > 0) drawFitting(pen, piece, runs[0]);
}

/** What tells a special piece from plain pipe. Each has its own shape, so that none depends on its colour. */
function drawFitting(pen: Pen, { kind, wet }: PieceAppearance, run: Run): void {
  const [x, y, heading] = along(run, 0.5);
  switch (kind) {
    case "source":
      drawChamber(pen, 0.33, "brass", true, 0.075);
      pen.aside(0, 0, angleOf(run.exit), () => pen.fill(ARROW, "frame"));
      break;
    case "drain":
      drawChamber(pen, 0.32, "good", wet !== 0, 0.075);
      pen.stroke(GRATE, wet ? "frame" : "good", 0.06);
      break;
    case "reservoir":
      pen.fill(TANK, wet ? "water" : "glass");
      pen.stroke(GAUGE, wet ? "frame" : "text", 0.035, 0.8);
      pen.stroke(TANK, "rim", 0.055);
      break;
    case "bonus":
      pen.aside(x, y, 0, () => {
        pen.ink.scale(0.85, 0.85);
        pen.fill(circle(0.26), "bonus");
        pen.fill(STAR, "frame");
      });
      break;
    case "pump":
      pen.aside(x, y, 0, () => {
        pen.fill(box(0.26), "danger");
        pen.fill(BOLT, "frame");
      });
      break;
    case "one-way":
      pen.aside(x, y, heading, () => pen.stroke(CHEVRONS, wet ? "frame" : "text", 0.06));
  }
}

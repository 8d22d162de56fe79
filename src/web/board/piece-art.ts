import { CROSS, EAST, NORTH, SOUTH, sidesOf, WEST } from "../../pipes/side.ts";
import type { PieceAppearance } from "./appearance.ts";
import { box, circle, type Pen } from "./pen.ts";
import { along, angleOf, type PipeRun, shapeOfRun } from "./run.ts";
import { drawChamber, drawCollars, drawGlass, drawGlow, drawWater, PIPE_BORE } from "./tube.ts";

const STAR = "M0-.2L.06-.075L.195-.055L.097.04L.12.175L0 .11L-.12.175L-.097.04L-.195-.055L-.06-.075z";
const BOLT = "M.05-.2L-.13.03H-.01L-.05.2L.13-.04H.01z";
const CHEVRONS = "M-.15-.11L-.04 0L-.15.11M.02-.11L.13 0L.02.11";
const TANK = box(0.35, 0.16);
const GAUGE = "M-.24-.17h.2M-.24 0h.13M-.24.17h.2";
export const ARROW = "M0-.18L.15.1H-.15z";
export const GRATE = "M-.14-.19v.38M0-.25v.5M.14-.19v.38";

export const SEAT_COLOURS = ["water", "rival"] as const;
const SEAT_MARKS = [circle(0.11), "M0-.16L.16 0L0 .16L-.16 0z"];

const BOULDER = "M-.36.1L-.29-.2L-.05-.35L.24-.27L.37.02L.27.3L-.02.35L-.27.29z";
const LIT_FACE = "M-.29-.2L-.05-.35L.24-.27L.1-.03L-.17.02z";
const CRACKS = "M-.05-.33L0-.12L-.1.02L.02.16L-.01.33M0-.12L.2-.08M-.1.02L-.3.08M.02.16L.24.2";
const DARK_FACE = "M.24-.27L.37.02L.27.3L-.02.35L.1-.03z";

/** What lies under a piece. A riveted plate means that it cannot be replaced. */
export function drawPieceFloor(pen: Pen, { kind, fallen }: PieceAppearance): void {
  pen.fill(box(0.48), "square");
  if (kind === "blocked") (fallen ? drawFallenRock : drawBoulder)(pen);
  if (kind === "empty" || kind === "pipe" || kind === "source" || kind === "blocked") return;
  pen.fill(box(0.41), "plate", 0.7);
  pen.stroke(box(0.41), "steel", 0.025, 0.55);
  for (const x of [-0.32, 0.32]) for (const y of [-0.32, 0.32]) pen.fill(circle(0.04, x, y), "steel");
}

/** It is cracked and still hot, which tells it from a boulder that will never wash away. */
export function drawFallenRock(pen: Pen, alpha = 1): void {
  drawBoulder(pen, alpha);
  pen.fill(BOULDER, "danger", 0.22 * alpha);
  pen.stroke(CRACKS, "shade", 0.075, 0.6 * alpha);
  pen.stroke(CRACKS, "danger", 0.035, alpha);
}

function drawBoulder(pen: Pen, alpha = 1): void {
  pen.blob(0.02, 0.29, 0.39, "shade", 0.3 * alpha, 0.13);
  pen.fill(BOULDER, "rock", alpha);
  pen.stroke(BOULDER, "rock", 0.05, alpha);
  pen.fill(LIT_FACE, "foam", 0.24 * alpha);
  pen.fill(DARK_FACE, "shade", 0.28 * alpha);
  pen.fill(circle(0.05, -0.34, 0.35) + circle(0.035, 0.38, 0.33), "rock", alpha);
}

function runsOf({ mask, outlet }: PieceAppearance): PipeRun[] {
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
    drawGlass(pen, shape, PIPE_BORE, piece.kind === "bonus" ? "bonus" : (SEAT_COLOURS[piece.owner ?? -1] ?? "rim"));
    if (wet) drawWater(pen, shape, PIPE_BORE);
  }
  drawCollars(pen, piece.mask, PIPE_BORE);
  if (runs.length > 0) drawFitting(pen, piece, runs[0]);
  if (piece.owner === undefined) return;
  const [x, y] = along(runs[0], 0.5);
  pen.aside(x, y, 0, () => drawSeatMark(pen, piece.owner));
}

/** Whose pipe or cursor it is on one board for two: a disc for the first seat, and a diamond for the second. */
export function drawSeatMark(pen: Pen, seat = 0): void {
  pen.stroke(SEAT_MARKS[seat], "square", 0.07);
  pen.fill(SEAT_MARKS[seat], SEAT_COLOURS[seat]);
}

/** What tells a special piece from plain pipe. Each has its own shape, so that none depends on its colour. */
function drawFitting(pen: Pen, { kind, wet }: PieceAppearance, run: PipeRun): void {
  const [x, y, heading] = along(run, 0.5);
  switch (kind) {
    case "source":
      drawChamber(pen, 0.33, "brass", true, 0.075);
      pen.aside(0, 0, angleOf(run.exit), () => pen.fill(ARROW, "square"));
      break;
    case "drain":
      drawChamber(pen, 0.32, "good", wet !== 0, 0.075);
      pen.stroke(GRATE, wet ? "square" : "good", 0.06);
      break;
    case "reservoir":
      pen.fill(TANK, wet ? "water" : "glass");
      pen.stroke(GAUGE, wet ? "square" : "text", 0.035, 0.8);
      pen.stroke(TANK, "rim", 0.055);
      break;
    case "bonus":
      pen.aside(x, y, 0, () => {
        pen.ink.scale(0.85, 0.85);
        pen.fill(circle(0.26), "bonus");
        pen.fill(STAR, "square");
      });
      break;
    case "pump":
      pen.aside(x, y, 0, () => {
        pen.fill(box(0.26), "mark");
        pen.fill(BOLT, "square");
      });
      break;
    case "one-way":
      pen.aside(x, y, heading, () => pen.stroke(CHEVRONS, wet ? "square" : "text", 0.06));
  }
}

import type { Puzzle } from "../../turning/board.ts";
import { type HintStep, isInTrial, type ShownStep } from "../../turning/hint.ts";
import { linesAlong } from "./edge-art.ts";
import { drawCross, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Colour } from "./pen.ts";

/** What holds only under a supposition has a colour of its own. */
function colourOf(step: HintStep): Colour {
  return step.why === "stuck" ? "danger" : isInTrial(step) ? "mark" : "good";
}

/** The step of a hint that is being read, and fainter, what the steps before it have shown. */
export function drawHint(mosaic: Mosaic, board: Puzzle, hint: ShownStep): void {
  const colour = colourOf(hint);
  // A ring runs along the sides that bars lie on, so the bars go over it.
  for (const square of hint.involved) drawRing(mosaic, square, colour, 0.9, [0.12, 0.1]);
  drawTarget(mosaic, hint.square, colour);
  for (const step of hint.standing) drawFinding(mosaic, board, step, 0.7);
  drawFinding(mosaic, board, hint, 1);
  if (hint.why === "stuck") drawCross(mosaic, hint.square);
}

/** Ghost pipes where a tile must have limbs and bars where it cannot, over a veil if it does not yet lie so. */
function drawFinding(mosaic: Mosaic, { tiles }: Puzzle, step: HintStep, strength: number): void {
  const { pen, view } = mosaic;
  const { square, open, shut } = step;
  if (!(open | shut) || !mosaic.over(square, 0.6)) return;
  const shape = view.placement.shapeOf(square);
  const { bore } = shape;
  const whole = (open | shut) === shape.slot.all;
  const pipes = whole
    ? shape.pipes(open)
    : shape
        .bordersOf(open)
        .map(({ side }) => shape.pipes(side))
        .join("");
  const bars = whole ? "" : linesAlong(shape, shut, 0.22);
  if (whole && tiles[square] !== open) pen.fill(shape.ring, "square", 0.62);
  pen.ink.lineCap = "round";
  pen.stroke(pipes, "square", bore * 0.56, 0.8);
  pen.stroke(bars, "square", bore * 0.85);
  pen.stroke(pipes + bars, colourOf(step), bore * 0.36, strength);
  pen.ink.lineCap = "butt";
}

import { crestAt, farthestOf, PULSE_REACH } from "../../game/pulse.ts";
import type { TurningScene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Puzzle } from "../../turning/board.ts";
import { type HintStep, isInTrial, type ShownStep } from "../../turning/hint.ts";
import { DRY } from "../../turning/water.ts";
import { type Look, PIECE_ONLY } from "./appearance.ts";
import { drawCross, drawGleam, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, type Motion, type Movement } from "./motion.ts";
import { type Colour, circle } from "./pen.ts";
import { linesAlong } from "./tile-art.ts";
import type { TileShape } from "./tile-shape.ts";

/** Milliseconds after the last move that Tap's pulse fades away, so that a forgotten tab goes quiet. */
const PULSE_TIME = 30_000;
const PULSE_FADE = 1500;

/** More gleams than this in one frame would cost more than they add. */
const MOST_GLEAMS = 60;

/** Draws all that lies over the tiles of a Tap or Net board. Returns whether any of it is moving. */
export function drawTurningOverlay(mosaic: Mosaic, scene: TurningScene, motion: Motion, still: boolean): boolean {
  const { board, game, water, cursor, edge, hint, mistakes = [] } = scene;
  const { pen } = mosaic;
  const { placement } = mosaic.view;
  const resting = still || board.mode !== "tap" || game.solved || water.count === 0;
  const pulse = resting ? 0 : Math.min(1, (motion.stirred + PULSE_TIME - motion.now) / PULSE_FADE);
  if (pulse > 0) drawCrests(mosaic, scene, motion, (distance) => crestAt(distance, motion.now / 1000), 0.15, pulse);
  const wave = motion.progressOf("wave");
  if (wave < 1) {
    const front = wave * (farthestOf(water) + 1) - PULSE_REACH;
    drawCrests(mosaic, scene, motion, (distance) => front - distance, 0.36, 1);
  }

  for (const square of mistakes) {
    drawRing(mosaic, square, "danger");
    drawCross(mosaic, square, 0.15);
  }
  for (const { square, side } of scene.wrongMarks ?? []) {
    const [{ middle }] = placement.shapeOf(square).bordersOf(side);
    drawCross(mosaic, square, 0.15, ...middle);
  }
  for (const square of scene.taught ?? []) drawTarget(mosaic, square, "good");
  if (cursor && cursor.square !== hint?.square) drawRing(mosaic, cursor.square, "mark");
  if (hint) drawHint(mosaic, board, hint);
  if (edge && mosaic.over(edge.square, 0.7)) {
    const [{ middle }] = placement.shapeOf(edge.square).bordersOf(edge.side);
    pen.stroke(circle(0.19, ...middle), "square", 0.09);
    pen.stroke(circle(0.19, ...middle), "mark", 0.05);
  }
  return pulse > 0;
}

function drawCrests(
  mosaic: Mosaic,
  scene: TurningScene,
  motion: Motion,
  crestOf: (distance: number) => number,
  radius: number,
  strength: number,
): void {
  const { distance } = scene.water;
  let gleams = 0;
  for (let square = 0; square < distance.length && gleams < MOST_GLEAMS; square++) {
    if (distance[square] === DRY || motion.awaitsWater(square)) continue;
    const crest = crestOf(distance[square]);
    if (Math.abs(crest) > PULSE_REACH || !mosaic.over(square)) continue;
    for (const [x, y] of crestPoints(scene, square, crest, mosaic.view.placement.shapeOf(square))) {
      drawGleam(mosaic, square, x, y, radius, strength);
      gleams++;
    }
  }
}

/** Where a crest is in a tile: on its way in by each inlet, and then out by each outlet. */
function crestPoints({ board, water }: TurningScene, square: Square, crest: number, shape: TileShape): Point[] {
  const inlets = water.inlets[square];
  const [ins, outs] = [shape.bordersOf(inlets), shape.bordersOf(board.tiles[square] & ~inlets)];
  if (ins.length + outs.length !== 2) {
    return (crest < 0 ? ins : outs).map((limb) => shape.along(undefined, limb, Math.min(1, 2 * Math.abs(crest))));
  }
  // Two limbs are drawn as one curve, which the crest has to follow.
  const [entry, exit] = [...ins, ...outs];
  const parts = ins.length === 1 ? [0.5 + crest] : crest < 0 === (ins.length === 2) ? [0.5 + crest, 0.5 - crest] : [];
  return parts.map((part) => shape.along(entry, exit, part));
}

/** A tile easing round. A rhombus is a square leaning over, so its pipes turn as a square's would, and lean with it. */
export function drawTurningTile(mosaic: Mosaic, { square, amount, progress }: Movement, look: Look): void {
  const { pen, sprites, view } = mosaic;
  const { borders, slot } = view.placement.shapeOf(square);
  if (!mosaic.over(square, 0.78)) return;
  const lean = new DOMMatrix(
    slot.polygon === "rhombus" ? [...borders[0].middle, ...borders[1].middle, 0, 0] : undefined,
  );
  const degrees = (-amount * 360 * (1 - easeOut(progress))) / borders.length;
  const { a, b, c, d } = lean.rotate(degrees).multiply(lean.inverse());
  const sprite = sprites.of(look | PIECE_ONLY);
  pen.ink.transform(a, b, c, d, 0, 0);
  pen.sprite(sprite, sprite.width / sprites.size);
}

/** What holds only under a supposition has a colour of its own. */
function colourOf(step: HintStep): Colour {
  return step.why === "stuck" ? "danger" : isInTrial(step) ? "mark" : "good";
}

/** The step of a hint that is being read, and fainter, what the steps before it have shown. */
function drawHint(mosaic: Mosaic, board: Puzzle, hint: ShownStep): void {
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

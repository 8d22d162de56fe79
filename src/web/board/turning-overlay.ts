import { crestAt, farthestOf, PULSE_REACH } from "../../game/pulse.ts";
import type { TurningScene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../../pipes/tilings.ts";
import { DRY } from "../../turning/water.ts";
import { drawHint } from "./hint-overlay.ts";
import { drawCross, drawGleam, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Motion } from "./motion.ts";
import { circle } from "./pen.ts";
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
    drawCross(mosaic, square);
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

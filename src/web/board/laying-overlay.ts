import { type LayingScene, nextPiece } from "../../game/scene.ts";
import type { Passage, Step } from "../../laying/flow.ts";
import type { Piece } from "../../laying/piece.ts";
import type { Jam } from "../../laying/repeats.ts";
import { jamOf } from "../../laying/repeats.ts";
import type { LayingGame } from "../../laying/state.ts";
import { stillFull } from "../../laying/state.ts";
import { CHEERS } from "../../messages/cheers.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, HORIZONTAL, SIDES, type Side, sideName, turn } from "../../pipes/side.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import { PIECE_ONLY } from "./appearance.ts";
import { drawLoss, drawOpenEnd } from "./leak.ts";
import { lookOf, pieceLook } from "./look.ts";
import { drawGleam, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, type Motion, scatter } from "./motion.ts";
import { circle, FULL_TURN } from "./pen.ts";
import { drawSeatMark, SEAT_COLOURS } from "./piece-art.ts";
import { drawBurst, drawLabel } from "./remarks.ts";
import { drawRocks, drawRust } from "./rocks.ts";
import { drawRouteOverlay } from "./route-overlay.ts";
import { along, type PipeRun, pointTowards, shapeOfRun, turned } from "./run.ts";
import { PIPE_BORE } from "./tube.ts";

/** Water settles this many pipes behind its head, which keeps a long line as cheap to draw as a short one. */
const BUBBLING = 12;
const BUBBLES_PER_PIPE = 2;
const FUSE_RADIUS = 0.44;

/** The piece that the water is in lies dry in the mosaic. This draws it wet as far as the water has got. */
function drawHead(mosaic: Mosaic, scene: LayingScene): void {
  const { pen, view, sprites } = mosaic;
  const { game, headFill } = scene;
  if (headFill <= 0 || !mosaic.over(game.head.square)) return;
  const run = turned(game.head, view.turn);
  const [x, y, heading] = along(run, headFill);
  pen.aside(x, y, heading, () => {
    if (headFill < 1) pen.clip("M0-2h-2v4h2z");
    pen.ink.rotate(-heading);
    pen.ink.translate(-x, -y);
    pen.sprite(sprites.of(lookOf(scene, game.head.square, view.turn)));
  });
  if (isBare(game.pieces[game.head.square], run, headFill)) pen.blob(x, y, 0.055, "foam", 1, PIPE_BORE * 0.42, heading);
}

/** Whether the water shows a `part` of the way through a piece. Collars, fittings and a cross's upper pipe hide it. */
function isBare({ kind, mask }: Piece, { exit }: PipeRun, part: number): boolean {
  const fromMiddle = Math.abs(part - 0.5);
  if (fromMiddle >= 0.4) return false;
  if (mask === CROSS) return !(exit & HORIZONTAL) || fromMiddle >= 0.24;
  return kind === "pipe" || kind === "fixed";
}

/** Draws all that lies over the pieces of a Rush or Campaign board. */
export function drawLayingOverlay(mosaic: Mosaic, scene: LayingScene, motion: Motion, still: boolean): void {
  const { game, coach, beacon, step } = scene;
  const seconds = still ? 0 : motion.now / 1000;
  drawHead(mosaic, scene);
  if (!still && !step) drawBubbles(mosaic, scene, secondsOf(game.tick));
  drawWave(mosaic, stillFull(game), motion.progressOf("wave"));
  if (scene.fuse !== undefined) drawFuse(mosaic, game.head.square, scene.fuse, seconds);
  drawRoute(mosaic, coach?.route ?? scene.route ?? [], coach ? "good" : "mark");
  if (coach) drawTarget(mosaic, coach.square, "good");
  if (scene.line) drawLine(mosaic, scene.line);
  if (beacon !== undefined) drawTarget(mosaic, beacon, "mark", 0.8 + 0.2 * Math.cos(seconds * 6));
  if (step) drawStep(mosaic, scene, step);
  else if (!game.stop) drawOpenEnd(mosaic, scene, seconds);
  else if (!game.cleared) drawLoss(mosaic, game, game.stop, motion.progressOf("splash"));
  if (!game.stop) drawTargetReached(mosaic, game, motion.progressOf("target"), still);
  drawRust(mosaic, scene.rusting ?? []);
  drawRocks(mosaic, scene.rocks ?? [], still);
  if (scene.puzzle) drawRouteOverlay(mosaic, scene.puzzle);
  drawCursor(mosaic, scene);
  if (scene.partner) drawCursor(mosaic, scene.partner);
  for (const hand of [scene, scene.partner]) drawJam(mosaic, hand && jamOf(hand.game));
}

function drawCursor(mosaic: Mosaic, scene: LayingScene): void {
  const { game, cursor } = scene;
  if (!cursor) return;
  if (scene.ghost && game.level.drop) drawChute(mosaic, game, cursor.square);
  if (scene.ghost && mosaic.over(cursor.square)) {
    const covers = game.pieces[cursor.square].mask !== 0;
    const ghost = mosaic.sprites.of(pieceLook({ kind: "pipe", mask: nextPiece(scene) }, mosaic.view.turn) | PIECE_ONLY);
    if (covers) {
      // Over pipe the ghost shrinks to a corner, so that the two cannot be mistaken for one piece.
      mosaic.pen.ink.translate(0.29, -0.29);
      mosaic.pen.fill(circle(0.19), "square");
      mosaic.pen.sprite(ghost, 0.3);
    } else mosaic.pen.sprite(ghost, 1, 0.5);
  }
  const seat = game.level.players && scene.corner;
  drawRing(
    mosaic,
    cursor.square,
    seat !== undefined ? SEAT_COLOURS[seat] : scene.ghost || scene.puzzle?.drawn ? "mark" : "steel",
  );
  // Each seat's mark has a corner of its own, so that two cursors on one square both show.
  if (seat !== undefined && mosaic.over(cursor.square, 0.25, -0.42, seat ? 0.42 : -0.42))
    drawSeatMark(mosaic.pen, seat);
}

/** A ring that runs down while a square that has been laid over again and again holds up the next piece. */
function drawJam(mosaic: Mosaic, jam: Jam | undefined): void {
  if (!jam || !mosaic.over(jam.square, 0.55)) return;
  const { pen } = mosaic;
  pen.fill(circle(FUSE_RADIUS), "square", 0.55);
  pen.countdown(jam.left / jam.span, FUSE_RADIUS, "mark", 0.1);
  drawLabel(mosaic, jam.square, { lines: [[CHEERS.jammed(jam.span), "mark", 0.26]], above: 0.72 });
}

function drawBubbles(mosaic: Mosaic, { game }: LayingScene, seconds: number): void {
  const { pen, view } = mosaic;
  const drift = seconds * 0.55 * BUBBLES_PER_PIPE;
  for (
    let index = Math.max(1, game.ebbed?.passages ?? 0, game.filled.length - BUBBLING);
    index < game.filled.length;
    index++
  ) {
    const passage = game.filled[index];
    if (!mosaic.over(passage.square)) continue;
    const run = turned(passage, view.turn);
    for (let place = 0; place < BUBBLES_PER_PIPE; place++) {
      const part = (place + (drift % 1)) / BUBBLES_PER_PIPE;
      if (!isBare(game.pieces[passage.square], run, part)) continue;
      const luck = scatter(index * BUBBLES_PER_PIPE + place - Math.floor(drift));
      const [x, y, heading] = along(run, part);
      const sway = 0.11 * Math.sin(luck * 40 + seconds * 2);
      pen.blob(x - sway * Math.sin(heading), y + sway * Math.cos(heading), 0.014 + 0.02 * luck, "foam", 0.85);
    }
  }
}

function drawWave(mosaic: Mosaic, filled: readonly Passage[], progress: number): void {
  for (let behind = 0; progress < 1 && behind < 12; behind++) {
    const distance = progress * (filled.length + 2.4) - behind / 5;
    const passage = filled[Math.floor(distance)];
    if (!passage) continue;
    const [x, y] = along(turned(passage, mosaic.view.turn), distance % 1);
    drawGleam(mosaic, passage.square, x, y, 0.36 - behind * 0.018, 1 - behind / 12);
  }
}

/** It stays by the pipe that made the target, and gets out of the way soon: the player is still laying. */
function drawTargetReached(mosaic: Mosaic, { filled, level }: LayingGame, progress: number, still: boolean): void {
  const square = filled[level.target]?.square;
  if (progress >= 1 || square === undefined) return;
  if (!still) drawBurst(mosaic, square, 6, Math.min(1, progress * 2));
  const size = still ? 0.5 : 0.5 * easeOut(Math.min(1, progress * 7));
  drawLabel(mosaic, square, {
    lines: [[CHEERS.cleared, "good", size]],
    above: 1.3,
    alpha: Math.min(1, 5 * (1 - progress)),
  });
}

function drawFuse(mosaic: Mosaic, source: Square, left: number, seconds: number): void {
  const { pen } = mosaic;
  if (!mosaic.over(source, 0.8)) return;
  pen.countdown(left, FUSE_RADIUS, "mark", 0.055);
  const [x, y] = [FUSE_RADIUS * Math.sin(left * FULL_TURN), -FUSE_RADIUS * Math.cos(left * FULL_TURN)];
  pen.blob(x, y, 0.12 + 0.02 * Math.sin(seconds * 31), "danger", 0.4);
  pen.blob(x, y, 0.06, "gleam");
  for (let spark = 0; seconds > 0 && spark < 7; spark++) {
    const age = seconds * 2.6 + spark / 7;
    const angle = scatter(Math.floor(age) * 7 + spark) * FULL_TURN;
    const flown = (age % 1) * 0.28;
    pen.blob(x + flown * Math.cos(angle), y + flown * Math.sin(angle), 0.018, "mark", 1 - (age % 1));
  }
}

function drawLine(mosaic: Mosaic, line: readonly Passage[]): void {
  const { pen, view } = mosaic;
  for (const passage of line) {
    if (mosaic.over(passage.square)) pen.stroke(shapeOfRun(turned(passage, view.turn)), "good", 0.06, 0.55);
  }
}

function drawRoute(mosaic: Mosaic, route: readonly Passage[], colour: "good" | "mark"): void {
  const { pen, view } = mosaic;
  for (const [index, passage] of route.entries()) {
    const alpha = Math.max(0.25, 0.9 - index * 0.04);
    if (!mosaic.over(passage.square)) continue;
    pen.dashed([0.1, 0.1], () => pen.stroke(shapeOfRun(turned(passage, view.turn)), colour, 0.05, alpha));
  }
}

/** Lights the column that a piece of a bonus round would fall down. */
function drawChute(mosaic: Mosaic, { grid, pieces }: LayingGame, landing: Square): void {
  for (let square = landing - grid.width; pieces[square]?.kind === "empty"; square -= grid.width) {
    if (mosaic.over(square)) mosaic.pen.stroke("M-.14-.07L0 .07L.14-.07", "mark", 0.05, 0.6);
  }
}

/** "How it works": the four bits of the piece that the water leaves, and of the one that it tests. */
function drawStep(mosaic: Mosaic, { game }: LayingScene, { from, square, entry, end }: Step): void {
  const drawBits = (at: Square, tested: Side, colour: "mark" | "good" | "danger") => {
    drawRing(mosaic, at, colour);
    for (const side of SIDES) {
      if (!mosaic.over(at, 0.2, ...pointTowards(turn(side, mosaic.view.turn), 0.31))) continue;
      const bit = game.pieces[at].mask & side ? 1 : 0;
      mosaic.pen.fill(circle(0.17), "square");
      mosaic.pen.stroke(circle(0.17), side === tested ? colour : "steel", side === tested ? 0.045 : 0.015);
      mosaic.pen.write(
        `${sideName(turn(side, mosaic.view.turn))[0].toUpperCase()}${bit}`,
        side === tested ? colour : "text",
        0.17,
      );
    }
  };
  drawBits(from.square, from.exit, "mark");
  if (square !== NOWHERE) drawBits(square, entry, end && end !== "drain" ? "danger" : "good");
}

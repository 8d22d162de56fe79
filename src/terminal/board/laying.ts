import { type LayingScene, nextPiece } from "../../game/scene.ts";
import { type Passage, sidesWetBy } from "../../laying/flow.ts";
import { stillFull } from "../../laying/state.ts";
import { CHEERS } from "../../messages/cheers.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Side } from "../../pipes/side.ts";
import { drawVersusMarks } from "../versus/marks.ts";
import { type CellMotion, inWave } from "./effects.ts";
import { caption, drawEnd } from "./ending.ts";
import { drawFrame, eachPatch, patchOf } from "./frame.ts";
import { drawFittings, dryStroke, wetPipe } from "./pieces.ts";
import type { Sheet, Stroke } from "./sheet.ts";
import { drawRouteMarks } from "./tray.ts";
import type { CellView } from "./view.ts";

const GHOST: Stroke = { line: "dotted", ink: "accent", tube: "ghostTube" };
const ROUTE: Stroke = { line: "dotted", ink: "coach" };

export function drawLaying(sheet: Sheet, view: CellView, scene: LayingScene, motion: CellMotion): void {
  const { game, cursor, coach } = scene;
  const ghostly = cursor && scene.ghost && !game.pieces[cursor.square].mask ? cursor.square : undefined;
  const isAbove = (square: Square) =>
    ghostly !== undefined && square < ghostly && (ghostly - square) % game.grid.width === 0;
  const route = new Map<Square, number>();
  for (const passage of coach?.route ?? scene.route ?? scene.line ?? [])
    route.set(passage.square, (route.get(passage.square) ?? 0) | sidesWetBy(passage));
  const full = stillFull(game);
  const foaming = new Set(full.filter((_, at) => inWave(motion, at, full.length)).map(({ square }) => square));

  eachPatch(sheet, view, (patch, square) => {
    const piece = game.pieces[square];
    if (square === ghostly) patch.pipe(nextPiece(scene), GHOST);
    else if (piece.kind === "empty" && route.has(square)) patch.pipe(route.get(square) ?? 0, ROUTE);
    else if (game.level.drop && piece.kind === "empty" && isAbove(square)) patch.badge("v", "accent");
    else if (piece.kind === "empty" && !sheet.tubes) patch.badge("·", "faint");
    const wet = wetPipe(patch, "heavy", foaming.has(square));
    patch.pipe(piece.mask, (side, along) => (isWet(scene, square, side, along) ? wet : dryStroke(piece)));
    drawFittings(patch, piece, game.wet[square] !== 0);
  });
  drawFrame(sheet, view, false);

  const at = (square: Square | undefined) => patchOf(sheet, view, square);
  drawEnd(sheet, view, scene, motion);
  if (scene.step) {
    at(scene.step.from.square)?.highlight("accent", "glow");
    at(scene.step.square)?.highlight(scene.step.end && scene.step.end !== "drain" ? "danger" : "coach", "advice");
  }
  if (scene.puzzle) drawRouteMarks(at, scene.puzzle);
  const advised = coach?.square ?? scene.beacon;
  if (advised !== cursor?.square) at(advised)?.mark("coach", "advice");
  at(cursor?.square)?.highlight(advised === cursor?.square ? "coach" : "accent", "glow");
  drawVersusMarks(at, scene);
  for (const { square, text, streak, heat, aside } of motion.awards) {
    const patch = at(square);
    const sparks = "*".repeat(heat >> 1);
    if (patch)
      caption(
        patch,
        view,
        `${sparks} ${streak ? `${text}, ${streak}` : text} ${sparks}`,
        heat > 0 ? "accent" : "text",
        aside ? -1 : 1,
      );
  }
  const reached = motion.reached && !game.stop ? at(game.filled[game.level.target]?.square) : undefined;
  if (reached) caption(reached, view, ` ${CHEERS.cleared} `, "coach", 2);
}

function isWet({ game, headFill }: LayingScene, square: Square, side: Side, along: number): boolean {
  const { head, stop } = game;
  if (stop?.end === "drain" && square === stop.square) return true;
  if (square !== head.square || !(sidesWetBy(head) & side)) return (game.wet[square] & side) !== 0;
  return progressAt(head, side, along) <= headFill;
}

/** How far through a passage a place on one of its limbs is. The source has only the one limb. */
function progressAt({ entry }: Passage, side: Side, along: number): number {
  return entry === undefined ? along : 0.5 + (side === entry ? -along : along) / 2;
}

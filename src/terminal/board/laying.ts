import { endsWell, type LayingScene, nextPiece } from "../../game/scene.ts";
import { type Passage, type Stop, sidesWetBy } from "../../laying/flow.ts";
import { stillFull } from "../../laying/state.ts";
import { CHEERS } from "../../messages/cheers.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Side } from "../../pipes/side.ts";
import type { CellColour } from "../palette.ts";
import { drawVersusMarks } from "../versus/marks.ts";
import { type CellMotion, inWave } from "./effects.ts";
import { drawFrame, eachPatch, patchOf } from "./frame.ts";
import { type CellPatch, heading } from "./patch.ts";
import { drawFittings, dryStroke, wetPipe } from "./pieces.ts";
import type { Sheet, Stroke } from "./sheet.ts";
import { drawRouteMarks } from "./tray.ts";
import type { CellView } from "./view.ts";

const GHOST: Stroke = { line: "dotted", ink: "accent", tube: "ghostTube" };
const ROUTE: Stroke = { line: "dotted", ink: "coach" };

/** The fountain's two frames, from the mouth upwards. */
const SPRAY = [
  ["°    (≈)    °", " ·   \\│/   · ", "  ° ' │ ' °  ", "    · ° ·    "],
  ["·    (≈)    ·", " °   \\│/   ° ", "  · ° │ ° ·  ", "    ° · °    "],
];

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
  drawFrame(sheet, view);

  const at = (square: Square | undefined) => patchOf(sheet, view, square);
  drawEnd(sheet, view, scene, motion);
  if (scene.step) {
    at(scene.step.from.square)?.highlight("accent", "glow");
    at(scene.step.square)?.highlight(scene.step.end && scene.step.end !== "drain" ? "danger" : "coach", "advice");
  }
  if (scene.puzzle) drawRouteMarks(at, scene.puzzle);
  const advised = coach?.square ?? scene.beacon ?? scene.puzzle?.hint?.square;
  if (advised !== cursor?.square) at(advised)?.mark("coach", "advice");
  at(cursor?.square)?.highlight(advised === cursor?.square ? "coach" : "accent", "glow");
  drawVersusMarks(at, scene);
  for (const { square, text, streak, heat, aside } of motion.awards) {
    const patch = at(square);
    const sparks = "*".repeat(heat >> 1);
    const words = `${sparks} ${streak ? `${text}, ${streak}` : text} ${sparks}`;
    if (patch) caption(patch, view, words, heat > 0 ? "accent" : "text", aside ? -1 : 1);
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

/** Writes some rows above a square, or below it if that is negative, and keeps the words on the board. */
function caption(
  { sheet, x, y }: CellPatch,
  { across, drawn }: CellView,
  text: string,
  ink: CellColour,
  above: number,
): void {
  const left = Math.max(0, clamp(x - (text.length >> 1), across.start, across.end + 1 - text.length));
  const row = clamp(y - above, drawn.top, drawn.bottom - 1);
  sheet.signs(left, row, text, ink, "page");
}

/** Where the line ends: a warning as the water nears it, and then a fountain or a leak. */
function drawEnd(sheet: Sheet, view: CellView, scene: LayingScene, { seconds }: CellMotion): void {
  const { game, outlook, alarm, spout } = scene;
  const { from, square, end } = outlook.stop;
  const last = patchOf(sheet, view, from.square);
  const struck = patchOf(sheet, view, square) ?? last;
  if (!last || !struck) return;
  const spouting = spout && patchOf(sheet, view, spout.from.square);
  if (spouting) drawFountain(spouting, view, spout, seconds ?? 0);
  else if (game.stop && game.cleared) drawFountain(end === "drain" ? struck : last, view, game.stop, seconds ?? 0);
  else if (game.stop) {
    if (end === "empty") struck.cover("≈", "water");
    struck.fill("warning");
    last.tip(from.exit, "×", "page", "danger");
  } else if (end !== "drain" && alarm > 0 && (seconds ?? 0) % 0.5 <= 0.3) {
    const safe = endsWell(scene);
    struck.fill(safe ? "glow" : "warning");
    last.tip(from.exit, "!", "page", safe ? "accent" : "danger");
  }
}

function drawFountain(
  { sheet, size, ...middle }: CellPatch,
  view: CellView,
  { from, end }: Stop,
  seconds: number,
): void {
  const [dx, dy] = end === "drain" ? [0, 0] : heading(from.exit);
  const [x, y] = [middle.x + dx * ((size.width >> 1) + 2), middle.y + dy * ((size.height + 1) >> 1)];
  const frame = SPRAY[Math.floor(seconds * 4) % SPRAY.length];
  // Under the top edge there is no room to rise, so it pours down instead.
  const up = y - frame.length + 1 >= view.drawn.top ? 1 : -1;
  for (const [row, line] of frame.entries()) {
    for (const [at, glyph] of [...line].entries()) {
      const [column, height] = [x + at - (line.length >> 1), y - row * up];
      const shown = up > 0 ? glyph : glyph === "/" ? "\\" : glyph === "\\" ? "/" : glyph;
      if (glyph !== " " && !sheet.limbsAt(column, height)) sheet.sign(column, height, shown, "water");
    }
  }
}

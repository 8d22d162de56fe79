import { type Action, SHIFTS } from "../../app/controls/keys.ts";
import { crestAt, farthestOf, PULSE_REACH } from "../../game/pulse.ts";
import type { TurningScene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import { limbCount, SIDES } from "../../pipes/side.ts";
import type { TapBoard } from "../../turning/board.ts";
import { DRY, drainSquare } from "../../turning/water.ts";
import { type CellColour, HUE_COLOURS } from "../palette.ts";
import { drawEdgeSigns } from "./edges.ts";
import { type CellMotion, inWave } from "./effects.ts";
import { drawFrame, drawWalls, eachPatch, patchOf, SCROLL_ARROWS } from "./frame.ts";
import { drawHexagons, pickOutHexagon } from "./hexagons.ts";
import { CellPatch, heading, type Strokes } from "./patch.ts";
import { DRY_PIPE, wetPipe } from "./pieces.ts";
import type { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

export function drawTurning(sheet: Sheet, view: CellView, scene: TurningScene, motion: CellMotion): void {
  const { board, water, hint, cursor } = scene;
  const farthest = motion.wave === undefined ? 0 : farthestOf(water);
  const foaming = (square: Square) =>
    water.distance[square] !== DRY && inWave(motion, water.distance[square], farthest);
  if (board.grid.tiling) drawHexagons(sheet, view, scene, foaming);
  else drawSquares(sheet, view, scene, motion, foaming);
  if (board.grid.wrap) drawShifters(sheet, view);

  const at = (square: Square | undefined) => patchOf(sheet, view, square);
  // A hexagon's pipes run through the corners that would be bracketed.
  const pickOut = (square: Square | undefined, ink: CellColour, tint: CellColour, main: boolean) => {
    const patch = at(square);
    if (patch && board.grid.tiling) pickOutHexagon(patch, ink, tint, main);
    else patch?.[main ? "highlight" : "mark"](ink, tint);
  };
  for (const square of hint?.involved ?? scene.taught ?? []) pickOut(square, "coach", "advice", false);
  if (cursor?.square !== hint?.square) pickOut(cursor?.square, "accent", "glow", true);
  pickOut(hint?.square, "coach", "glow", true);
  if (board.mode === "net" && view.size.height > 1) drawEdgeSigns(sheet, view, scene);
}

function drawSquares(
  sheet: Sheet,
  view: CellView,
  scene: TurningScene,
  motion: CellMotion,
  foaming: (square: Square) => boolean,
): void {
  const { board, clashes } = scene;
  const mistakes = new Set(scene.mistakes);
  eachPatch(sheet, view, (patch, square) => {
    patch.pipe(
      board.tiles[square],
      foaming(square) ? wetPipe(patch, "heavy", true) : strokesOf(patch, scene, square, motion),
    );
    drawSigns(patch, scene, square, mistakes.has(square));
    if (clashes?.[square]) patch.fill("warning");
  });
  if (board.grid.wrap) drawEchoes(sheet, view, scene);
  drawFrame(sheet, view, board.grid.wrap);
  if (board.grid.walls) eachPatch(sheet, view, (patch, square) => drawWalls(patch, view, square));
  if (board.mode === "tap") drawSpouts(sheet, view, board, scene);
}

function strokesOf(
  patch: CellPatch,
  { game, water, faults, hues }: TurningScene,
  square: Square,
  { seconds }: CellMotion,
): Strokes {
  const { tubes, screen } = patch.sheet;
  const { shaded, ascii } = screen.look;
  const distance = water.distance[square];
  const doubled = game.locked[square] && !shaded && !ascii;
  const dotted = patch.size.height === 1 && ({ line: "dotted" } as const);
  const fault = faults?.[square] ? ({ ink: "danger", tube: "faultTube", ...dotted } as const) : undefined;
  const hue = HUE_COLOURS[(hues?.[square] ?? 0) - 1];
  const tint = hue && (tubes ? { tube: hue } : { ink: hue });
  if (distance === DRY) return { ...DRY_PIPE, line: doubled ? "double" : "light", ...tint, ...fault };
  // Double lines have no heavy form, so a locked pipe that is wet is double only at its middle.
  if (doubled)
    return (side, along) => ({ ...wetPipe(patch, patch.isMiddle(side, along) ? "double" : "heavy"), ...fault });
  if (ascii || seconds === undefined) return { ...wetPipe(patch, "heavy"), ...fault };
  const crest = crestAt(distance, seconds);
  return (side, along) => {
    const place = (water.inlets[square] & side ? -along : along) / 2;
    const onCrest = Math.abs(place - crest) < PULSE_REACH;
    // With no tube to show that a pipe is wet, its weight must: then it is heavy, and the pulse is the light part.
    return { ...wetPipe(patch, onCrest === tubes ? "heavy" : "light"), ...fault };
  };
}

function drawSigns(patch: CellPatch, { game, board, water, faults }: TurningScene, square: Square, mistaken: boolean) {
  const { tubes, screen } = patch.sheet;
  const wet = water.distance[square] !== DRY;
  const { ink, tube = "dryTube" } = wet ? wetPipe(patch, "light") : DRY_PIPE;
  const locked = game.locked[square];
  if (locked) patch.fill("steel");
  if (mistaken) patch.fill("warning");
  const source = board.mode === "net" && square === game.source;
  if (patch.size.height === 1) {
    if (source) patch.sheet.reverse(patch.x, patch.y, "water");
    return;
  }
  const end = limbCount(board.tiles[square]) === 1;
  if (locked && wet && !screen.look.shaded) drawRipples(patch);
  if (source) patch.bulb("spray");
  else if (end && board.mode === "net" && patch.size.height > 3) patch.bulb(faults?.[square] ? "faultTube" : tube);
  if (mistaken) patch.badge("×", "page", "danger");
  else if (faults?.[square]) patch.badge("!", "danger");
  else if (locked && screen.look.ascii) patch.badge("L", ink);
  else if (source) patch.badge("◉", tubes ? "wetTube" : "page", tubes ? undefined : "water");
  else if (end && locked && !screen.look.shaded) patch.badge(wet ? "■" : "□", ink);
  else if (end) patch.badge(wet ? "●" : "○", ink);
}

/** A small upright pipe has no room for a heavy line beside its lock, so the water shows next to it. */
function drawRipples({ sheet, x, y }: CellPatch): void {
  for (const beside of [x - 1, x + 1]) if (!sheet.limbsAt(beside, y)) sheet.sign(beside, y, "≈", "water");
}

/** Beyond each seam of a wrapping board, the tiles of the far side show faintly, as far as there is room. */
function drawEchoes(sheet: Sheet, view: CellView, { board }: TurningScene): void {
  const { across, down } = view;
  const echo = (column: number, row: number) => {
    const patch = new CellPatch(sheet, across.middle(column), down.middle(row), view.size);
    patch.pipe(board.tiles[view.squareIn(column, row)], { line: "light", ink: "faint" });
  };
  for (let column = 0; column < across.count; column++) for (const row of [-1, down.count]) echo(column, row);
  for (let row = 0; row < down.count; row++) for (const column of [-1, across.count]) echo(column, row);
  view.reach(down.start - down.pitch + 1, down.end + down.pitch);
}

/** An arrow to click on each seam, between two squares so that it hides no limb. */
function drawShifters(sheet: Sheet, { across, down }: CellView): void {
  for (const [action, side] of Object.entries(SHIFTS)) {
    const [dx, dy] = heading(side);
    const x = dx === 0 ? across.start + (across.count >> 1) * across.pitch : dx < 0 ? across.start : across.end;
    const y = dy === 0 ? down.start + (down.count >> 1) * down.pitch : dy < 0 ? down.start : down.end;
    sheet.sign(x, y, SCROLL_ARROWS[SIDES.indexOf(side)], "page", "special");
    const [left, width] = dx === 0 ? [x - 1, 3] : [x + Math.min(0, dx), 2];
    sheet.screen.zones.push({ x: left, y, width, height: 1, target: { action: action as Action } });
  }
}

function drawSpouts(sheet: Sheet, view: CellView, board: TapBoard, { game }: TurningScene): void {
  const spout = (square: Square, y: number, name: string, colour: CellColour) => {
    const [x] = view.middleOf(square) ?? [];
    if (x === undefined) return;
    new CellPatch(sheet, x, y, view.size).badge(" ▼ ", "page", colour);
    const label = ` ${name} `;
    const left = x + 2 + label.length < view.across.end ? x + 2 : x - 1 - label.length;
    if (left > view.across.start) sheet.signs(left, y, label, colour);
  };
  spout(board.tap, view.down.start, "tap", "water");
  spout(drainSquare(board), view.down.end, "drain", game.solved ? "water" : "accent");
}

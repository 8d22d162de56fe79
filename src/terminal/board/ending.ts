import type { LayingScene } from "../../game/scene.ts";
import { endsWell } from "../../game/scene.ts";
import type { Stop } from "../../laying/flow.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { CellColour } from "../palette.ts";
import type { CellMotion } from "./effects.ts";
import { patchOf } from "./frame.ts";
import { type CellPatch, heading } from "./patch.ts";
import type { Sheet } from "./sheet.ts";
import type { CellView } from "./view.ts";

/** The fountain's two frames, from the mouth upwards. */
const SPRAY = [
  ["°    (≈)    °", " ·   \\│/   · ", "  ° ' │ ' °  ", "    · ° ·    "],
  ["·    (≈)    ·", " °   \\│/   ° ", "  · ° │ ° ·  ", "    ° · °    "],
];

/** Writes some rows above a square, or below it if that is negative, and keeps the words on the board. */
export function caption(
  { sheet, x, y }: CellPatch,
  { across, drawn }: CellView,
  text: string,
  ink: CellColour,
  above: number,
): void {
  const left = Math.max(0, clamp(x - (text.length >> 1), across.start, across.end + 1 - text.length));
  const row = clamp(y - above, drawn.top, drawn.bottom - 1);
  for (const [at, glyph] of [...text].entries()) sheet.sign(left + at, row, glyph, ink, "page");
}

/** Where the line ends: a warning as the water nears it, and then a fountain or a leak. */
export function drawEnd(sheet: Sheet, view: CellView, scene: LayingScene, { seconds }: CellMotion): void {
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

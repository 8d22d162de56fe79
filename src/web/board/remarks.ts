import type { Cheer } from "../../app/play/cheers.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, scatter } from "./motion.ts";
import { type Colour, FULL_TURN } from "./pen.ts";

/** In CSS pixels: words are never smaller than this, however small the squares. */
const LEAST_TYPE = 14;

/** A letter's width, about, as a share of its height. */
const LETTER = 0.56;

/** How many squares there are between the pen and each side of the board's frame. */
export function roomAround({ pen, view: { frame, size } }: Mosaic) {
  const { e: x, f: y } = pen.ink.getTransform();
  return {
    left: (x - frame.left) / size,
    top: (y - frame.top) / size,
    right: (frame.right - x) / size,
    bottom: (frame.bottom - y) / size,
  };
}

/** The least height of words, in squares. */
export function leastType({ view }: Mosaic): number {
  return (LEAST_TYPE * view.setting.ratio) / view.size;
}

interface Label {
  readonly lines: readonly (readonly [text: string, colour: Colour, size: number])[];
  /** How far above the square's centre, in squares. It moves as much as it must to stay on the board. */
  readonly above: number;
  readonly alpha?: number;
  /** Whether to stand beside the square, on whichever side has more room. */
  readonly aside?: boolean;
  /** Words that stay to be read are on a card, with an edge of this colour. */
  readonly card?: Colour;
}

export function drawLabel(mosaic: Mosaic, square: Square, { lines, above, alpha, aside, card }: Label): void {
  const { pen } = mosaic;
  if (!mosaic.over(square, 0.1)) return;
  const room = roomAround(mosaic);
  const heights = lines.map(([text, , size]) =>
    Math.min(Math.max(size, leastType(mosaic)), (room.left + room.right) / (text.length * LETTER + 1)),
  );
  const half = Math.max(...lines.map(([text], at) => heights[at] * ((text.length * LETTER) / 2 + 0.3)));
  const tall = heights.reduce((sum, height) => sum + height * 1.1, 0);
  const x = clamp(aside ? (half + 0.9) * (room.left > room.right ? -1 : 1) : 0, half - room.left, room.right - half);
  const y = clamp(-above, tall / 2 + 0.1 - room.top, room.bottom - tall / 2 - 0.1);
  if (!mosaic.over(square, Math.max(half, tall), x, y)) return;
  if (card) pen.card(2 * half - 0.1, tall * 1.15, card);
  pen.ink.translate(0, -tall / 2);
  for (const [at, [text, colour]] of lines.entries()) {
    pen.ink.translate(0, heights[at] * 0.55);
    pen.write(text, colour, heights[at], alpha);
    pen.ink.translate(0, heights[at] * 0.55);
  }
}

/** Points, rising from where they were earned. With reduced motion they only appear and go. */
export function drawCheer(
  mosaic: Mosaic,
  { square, text, streak, heat, aside }: Cheer,
  progress: number,
  still: boolean,
): void {
  const pop = still ? 1 : 1 + 0.35 * Math.max(0, 1 - progress * 8) * Math.min(1, heat);
  const size = (heat > 0 ? 0.27 + heat * 0.03 : 0.21) * pop;
  drawLabel(mosaic, square, {
    lines: [[text, heat > 0 ? "mark" : "text", size], ...(streak ? [[streak, "text", 0.22] as const] : [])],
    above: (heat > 0 ? 0.5 : 0.2) + 0.45 * (still ? 0.5 : easeOut(progress)),
    aside,
    alpha: still ? 1 : Math.min(1, 4 * (1 - progress)),
  });
}

/** A ring and sparks, which grow with the `heat` of what was done. */
export function drawBurst(mosaic: Mosaic, square: Square, heat: number, progress: number): void {
  const { pen } = mosaic;
  const reach = 0.6 + heat * 0.2;
  if (!mosaic.over(square, reach + 0.1)) return;
  const [flown, left] = [easeOut(progress) * reach, 1 - progress];
  pen.blob(0, 0, flown * 0.8, "accent", 0.35 * left * left);
  const sparks = 6 + heat * 5;
  for (let spark = 0; spark < sparks; spark++) {
    const [angle, luck] = [(spark / sparks) * FULL_TURN, scatter(spark + square + 1)];
    const far = flown * (0.55 + 0.45 * luck);
    const colour = heat > 3 && spark % 3 === 0 ? "bonus" : spark % 2 ? "accent" : "brass";
    pen.blob(far * Math.cos(angle), far * Math.sin(angle), 0.1 * left, colour, 1, 0.035 * left, angle);
  }
}

const CRUMBS = 9;

/** What is left of a rock or a pipe, falling apart. */
export function drawCrumbs(mosaic: Mosaic, square: Square, progress: number): void {
  if (!mosaic.over(square, 0.75)) return;
  for (let crumb = 0; crumb < CRUMBS; crumb++) {
    const angle = (crumb / CRUMBS) * FULL_TURN;
    const far = (0.15 + 0.3 * easeOut(progress)) * (0.4 + 0.6 * scatter(square + crumb));
    const [x, y] = [far * Math.cos(angle), far * Math.sin(angle) + 0.2 * progress ** 2];
    mosaic.pen.blob(x, y, 0.08 * (1 - progress), crumb % 3 ? "rock" : "brass", 1 - progress / 2);
  }
}

import type { Caption } from "../formats/pictures/picture.ts";
import { gridOf, type Scene } from "../game/scene.ts";
import { clamp } from "../pipes/clamp.ts";
import { boundsOf } from "../pipes/geometry.ts";
import { meshOf } from "../pipes/mesh.ts";
import { readPalette } from "./board/pen.ts";
import { drawStill } from "./board/still.ts";

/** Pixels. */
const LONGER_SIDE = { least: 1200, most: 3600 };
const PER_TILE = 48;
const MARGIN = 48;
const HEADING = 160;

/** The boards of a game side by side under a caption, as the address of a PNG. */
export function pictureOf(scenes: readonly Scene[], { title, lines }: Caption): string {
  const palette = readPalette();
  const grid = gridOf(scenes[0]);
  const { left, top, right, bottom } = boundsOf(meshOf(grid));
  const longer = clamp(PER_TILE * Math.max(grid.width, grid.height), LONGER_SIDE.least, LONGER_SIDE.most);
  // A board has a rim, so a thin one is never quite as thin as its tiles.
  const shape = clamp((right - left + 1) / (bottom - top + 1), 0.6, 4);
  const [width, height] = [longer * Math.min(1, shape), longer / Math.max(1, shape)].map(Math.round);
  const canvasOf = (size: { width: number; height: number }) => Object.assign(document.createElement("canvas"), size);
  const picture = canvasOf({ width: MARGIN + scenes.length * (width + MARGIN), height: HEADING + height + MARGIN });
  const ink = picture.getContext("2d") as CanvasRenderingContext2D;
  ink.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--page");
  ink.fillRect(0, 0, picture.width, picture.height);
  for (const [index, scene] of scenes.entries()) {
    const board = canvasOf({ width, height });
    drawStill(board, scene, palette);
    ink.drawImage(board, MARGIN + index * (width + MARGIN), HEADING);
  }
  ink.textAlign = "center";
  const write = (words: string, size: number, y: number, colour: string) => {
    Object.assign(ink, { font: `${size}px Fredoka,system-ui,sans-serif`, fillStyle: colour });
    ink.fillText(words, picture.width / 2, y, picture.width - 2 * MARGIN);
  };
  write(title, 54, 80, palette.text);
  write(lines.join(" "), 34, 130, palette.mark);
  return picture.toDataURL();
}

import type { LegendPanel } from "../../app/menus/panel.ts";
import { gridOf, type Scene } from "../../game/scene.ts";
import { Axis, CellView, extent } from "../board/view.ts";
import { drawInView } from "../game-screen.ts";
import type { TerminalLook } from "../look.ts";
import { bold, style } from "../palette.ts";
import { Cells } from "../screen.ts";
import { gap, padded, type TextLine, type TextSpan, wrapped } from "../text.ts";

const SQUARE = { width: 6, height: 2 };
const PICTURE_WIDTH = extent(2, SQUARE.width) + 2;
const MOST_WORDS = 62;

/** Each entry's picture, with its name and meaning beside it. */
export function legendLines({ entries }: LegendPanel, width: number, look: TerminalLook): TextLine[] {
  const room = Math.min(MOST_WORDS, width - PICTURE_WIDTH);
  return entries.flatMap(({ name, text, scene }) => {
    const picture = pictureOf(scene, look);
    const words = [name, ...wrapped(text, room)];
    return Array.from(
      { length: Math.max(picture.length, words.length) },
      (_, row): TextLine => [
        ...(picture[row] ?? [gap(PICTURE_WIDTH)]),
        [padded(words[row] ?? "", room), row === 0 ? bold("text") : style("muted")],
      ],
    );
  });
}

function pictureOf(scene: Scene, look: TerminalLook): TextLine[] {
  const grid = gridOf(scene);
  const screen = new Cells({ width: PICTURE_WIDTH, height: extent(grid.height, SQUARE.height) }, look);
  const axis = (pitch: number, count: number) => new Axis(0, pitch, count, 0, count, 0);
  const view = new CellView(grid, axis(SQUARE.width, grid.width), axis(SQUARE.height, grid.height), screen);
  drawInView(screen, view, scene, { awards: [] });
  const cells = screen.glyphs.map((glyph, at): TextSpan => [glyph, screen.styles[at]]);
  return Array.from({ length: screen.height }, (_, row) => cells.slice(row * PICTURE_WIDTH, (row + 1) * PICTURE_WIDTH));
}

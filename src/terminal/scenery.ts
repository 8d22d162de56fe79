import { style } from "./palette.ts";
import type { Cells } from "./screen.ts";

/** Each chapter's skyline, as the height of each column in eighths of a row, in base 36. */
const SKYLINES = [
  "4556788998876654d54334567cf98765443",
  "3333333cgggggc33343339d9333333aeea33",
  "cc4cc4cc4cggg4cc4cc4cc4",
  "88ccc5ggg99966ddd4bbbb77fff",
  "33a334f4333c3444g73339",
  "5679cg9655678ae86",
];

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const ROWS = 2;

/** Draws a chapter's skyline along the foot of the window, in as many of its rows as are bare. */
export function drawScenery(screen: Cells): void {
  const { width, height, glyphs, styles, look } = screen;
  const skyline = SKYLINES[look.world];
  const bare = (y: number) =>
    glyphs
      .slice(y * width, (y + 1) * width)
      .every((glyph, x) => glyph === " " && styles[y * width + x] === style("text"));
  let rows = 0;
  while (look.shaded && rows < ROWS && bare(height - 1 - rows)) rows++;
  // Right under a row of buttons, it would seem to be part of them.
  if (!bare(height - 1 - rows)) rows--;
  for (let row = 0; row < rows; row++) {
    for (let x = 0; x < width; x++) {
      const eighths = Math.round((Number.parseInt(skyline[x % skyline.length], 36) * rows) / ROWS) - row * 8;
      if (eighths > 0) screen.put(x, height - 1 - row, EIGHTHS[Math.min(8, eighths)], style("floorOdd"));
    }
  }
}

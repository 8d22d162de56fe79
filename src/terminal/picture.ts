import type { App } from "../app/app.ts";
import { gridOf, layingIn } from "../game/scene.ts";
import { onlyInPage, tooSmall } from "../messages/terminal.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Size } from "../pipes/grid.ts";
import type { CellView } from "./board/view.ts";
import { drawGame, type Shown } from "./game-screen.ts";
import { drawPage, type Page } from "./menus/page.ts";
import { BLANK, bold, style } from "./palette.ts";
import { drawResult } from "./result-screen.ts";
import type { Cells } from "./screen.ts";
import { paragraph } from "./text.ts";
import type { VersusScreen } from "./versus/versus-screen.ts";

const LEAST: Size = { width: 44, height: 20 };

const MEASURE = 72;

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
const SKYLINE_ROWS = 2;

export function isTooSmall({ width, height }: Size): boolean {
  return width < LEAST.width || height < LEAST.height;
}

/** Draws the whole window, and says where the board is if it is being played on. */
export function drawPicture(
  screen: Cells,
  app: App,
  versus: VersusScreen,
  shown?: Shown,
  page?: Page,
): CellView | undefined {
  const { status, notice } = app;
  const { tiling } = shown ? gridOf(shown.scene) : {};
  const laying = layingIn(shown?.scene);
  const drawable = app.host.tilings.includes(tiling ?? "square");
  if (isTooSmall(screen)) drawWords(screen, [tooSmall(LEAST, screen)]);
  else if (tiling && !drawable && !page)
    drawWords(
      screen,
      onlyInPage(tiling, (action) => app.controls.label(action)),
    );
  else if (shown && laying && status?.scoreboard) {
    return versus.draw(screen, { ...shown, scene: laying }, status, status.scoreboard, page);
  } else if (page && shown && status && drawable) drawResult(screen, shown, status, page, notice);
  else if (page) drawMenu(screen, page, notice);
  else if (shown && status) return drawGame(screen, shown, status, notice);
  return undefined;
}

function drawWords(screen: Cells, paragraphs: readonly string[]): void {
  const lines = paragraphs.flatMap((text) => paragraph(text || " ", clamp(screen.width, 2, MEASURE), BLANK));
  screen.centreLines(screen, Math.max(0, (screen.height - lines.length) >> 1), lines);
}

function drawMenu(screen: Cells, page: Page, notice: string | undefined): void {
  const { width } = screen;
  const news = paragraph(notice ?? "", width - 2, bold("accent")).slice(0, 4);
  const height = screen.height - news.length;
  drawPage(screen, { x: 0, y: 0, width, height }, page);
  screen.centreLines(screen, height, news);
  drawScenery(screen);
}

/** Draws a chapter's skyline along the foot of the window, in as many of its rows as are bare. */
function drawScenery(screen: Cells): void {
  const { width, height, glyphs, styles, look } = screen;
  const skyline = SKYLINES[look.world];
  const bare = (y: number) =>
    glyphs.slice(y * width, (y + 1) * width).every((glyph, x) => glyph === " " && styles[y * width + x] === BLANK);
  let rows = 0;
  while (look.shaded && rows < SKYLINE_ROWS && bare(height - 1 - rows)) rows++;
  // Right under a row of buttons, it would seem to be part of them.
  if (!bare(height - 1 - rows)) rows--;
  for (let row = 0; row < rows; row++) {
    for (let x = 0; x < width; x++) {
      const eighths = Math.round((Number.parseInt(skyline[x % skyline.length], 36) * rows) / SKYLINE_ROWS) - row * 8;
      if (eighths > 0) screen.put(x, height - 1 - row, EIGHTHS[Math.min(8, eighths)], style("floorOdd"));
    }
  }
}

import type { Status } from "../app/play/status.ts";
import type { Scene } from "../game/scene.ts";
import { layingIn } from "../game/scene.ts";
import type { CellCamera } from "./board/camera.ts";
import type { CellMotion } from "./board/effects.ts";
import { drawLaying } from "./board/laying.ts";
import { drawLegend, legendWidth } from "./board/legend.ts";
import { drawQueues, queueWidth } from "./board/queue.ts";
import { Sheet } from "./board/sheet.ts";
import { drawTray, TRAY_WIDTH } from "./board/tray.ts";
import { drawTurning } from "./board/turning.ts";
import type { CellView } from "./board/view.ts";
import { footerHeight, footerLines, keysFor } from "./footer.ts";
import { headerHeight, headerLines } from "./header.ts";
import { BLANK, type CellBox, type Cells } from "./screen.ts";

/** Words run no wider than this, unless the board does. */
const MEASURE = 88;

export interface Shown {
  readonly scene: Scene;
  readonly camera: CellCamera;
  readonly motion: CellMotion;
}

export function drawSquares(sheet: Sheet, view: CellView, scene: Scene, motion: CellMotion): void {
  if (scene.family === "laying") drawLaying(sheet, view, scene, motion);
  else drawTurning(sheet, view, scene, motion);
}

/** Draws a board as big as it will go in some room. Its queue's place is kept even if that is not drawn. */
export function fitBoard(screen: Cells, room: CellBox, { scene, camera, motion }: Shown, queued: boolean): CellView {
  const laying = layingIn(scene);
  const view = camera.aim(
    scene,
    room,
    screen.look,
    laying ? (size) => (laying.puzzle ? TRAY_WIDTH : queueWidth(size, laying.game.queues.length)) : () => 0,
    laying ? legendWidth(laying) : 0,
  );
  const sheet = new Sheet(screen, room, screen.look.shaded && view.size.height > 2 && !view.grid.tiling);
  drawSquares(sheet, view, scene, motion);
  sheet.print();
  if (laying && queued) {
    if (scene.puzzle) drawTray(screen, view, scene.puzzle);
    else drawQueues(screen, view, laying);
    drawLegend(screen, view, laying);
  }
  return view;
}

/** What is left for the board between the header and the footer. */
export function roomFor({ width, height }: Cells, { scene, camera }: Shown, status: Status): CellBox {
  const above = headerHeight(width - 2);
  const needed = footerHeight(status, width - 2);
  const below = status.working ? needed : camera.rowsForWords(scene, width, needed);
  return { x: 0, y: above, width, height: Math.max(3, height - above - below) };
}

/** The board has first call on the window. The words round it spread into whatever rows it leaves. */
export function drawGame(screen: Cells, shown: Shown, status: Status, notice: string | undefined): CellView {
  const most = screen.width - 2;
  const below = footerHeight(status, most);
  const view = fitBoard(screen, roomFor(screen, shown, status), shown, true);
  const { top, bottom } = view.drawn;

  const width = Math.min(most, Math.max(MEASURE, view.across.end - view.across.start));
  const header = headerLines(status, width, Math.min(2, top));
  const first = Math.max(0, top - header.length - 1);
  for (const [row, line] of header.entries()) screen.write((screen.width - width) >> 1, first + row, line);

  const start = Math.min(bottom + 1, Math.max(bottom, screen.height - below - 1));
  const footer = footerLines(status, keysFor(shown.scene, status), notice, width, screen.height - start, screen.look);
  for (const [row, line] of footer.entries()) {
    const y = Math.min(start, screen.height - footer.length) + row;
    if (y < bottom) screen.write(0, y, [[" ".repeat(screen.width), BLANK]]);
    screen.centre(screen, y, line);
  }
  return view;
}

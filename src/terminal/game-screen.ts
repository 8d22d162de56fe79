import type { Status } from "../app/play/status.ts";
import { layingIn, type Scene } from "../game/scene.ts";
import type { Size } from "../pipes/grid.ts";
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
import type { CellBox, Cells } from "./screen.ts";
import { gap } from "./text.ts";

/** Words run no wider than this, unless the board does. */
const MEASURE = 88;

export interface Shown<Drawn extends Scene = Scene> {
  readonly scene: Drawn;
  readonly camera: CellCamera;
  readonly motion: CellMotion;
  /** Whether the game is other people's, with no seat here. */
  readonly watched?: boolean;
}

export function drawInView(screen: Cells, view: CellView, scene: Scene, motion: CellMotion): void {
  const sheet = new Sheet(screen, view.box, view.grid.tiling ? undefined : view.size);
  if (scene.family === "laying") drawLaying(sheet, view, scene, motion);
  else drawTurning(sheet, view, scene, motion);
  sheet.print();
}

/** Draws a board as big as it will go in some room. Its queue's place is kept even if that is not drawn. */
export function fitBoard(screen: Cells, room: CellBox, { scene, camera, motion }: Shown, queued: boolean): CellView {
  const laying = layingIn(scene);
  const beside = (size: Size) => (scene.puzzle ? TRAY_WIDTH : laying ? queueWidth(size, laying.game.queues.length) : 0);
  const view = camera.aim(scene, room, screen.look, beside, laying && legendWidth(laying));
  drawInView(screen, view, scene, motion);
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
  screen.writeLines((screen.width - width) >> 1, Math.max(0, top - header.length - 1), header);

  const start = Math.min(bottom + 1, Math.max(bottom, screen.height - below - 1));
  const footer = footerLines(
    status,
    keysFor(shown.scene, status, shown.watched),
    notice,
    width,
    screen.height - start,
    screen.look,
  );
  for (const [row, line] of footer.entries()) {
    const y = Math.min(start, screen.height - footer.length) + row;
    if (y < bottom) screen.write(0, y, [gap(screen.width)]);
    screen.centre(screen, y, line);
  }
  return view;
}

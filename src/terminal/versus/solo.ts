// A duel for one person in a narrow window: their board as big as in Rush, and all else in a column beside it.

import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import type { LayingScene } from "../../game/scene.ts";
import type { CellCamera } from "../board/camera.ts";
import type { CellMotion } from "../board/effects.ts";
import { drawLaying } from "../board/laying.ts";
import { drawQueues, queueWidth } from "../board/queue.ts";
import { Sheet } from "../board/sheet.ts";
import { type CellView, extent } from "../board/view.ts";
import { headerLines } from "../header.ts";
import { style } from "../palette.ts";
import type { Cells, TextLine } from "../screen.ts";
import { crowdLines } from "./crowd.ts";
import { gaugeLine, leadBar, nameLine, roundsLine, triggerLine } from "./scores.ts";
import { drawSmallBoard, smallSize } from "./small-board.ts";

/** The least width of a square that is drawn as a tube. */
const TUBE = 5;

/** The column's least width, and the rows that it needs besides the rival's board. */
const COLUMN = 19;
const WORDS = 11;

interface Own {
  readonly scene: LayingScene;
  readonly camera: CellCamera;
  readonly motion: CellMotion;
}

/** Whether this suits better than two boards side by side, which have tubes only in a wide window. */
export function suitsSolo({ width }: Cells, height: number, { game: { grid } }: LayingScene): boolean {
  const small = smallSize(grid);
  const board = extent(grid.width, TUBE);
  return 2 * board > width && board + small.width < width && small.height + WORDS < height;
}

/** Draws in the top `height` rows, and returns the player's own board. With no one rival, the others are a list. */
export function drawSolo(
  screen: Cells,
  height: number,
  own: Own,
  rival: LayingScene | undefined,
  status: Status,
): CellView {
  const { scene, camera, motion } = own;
  const scoreboard = status.scoreboard as Scoreboard;
  const small = smallSize(scene.game.grid);
  const width = Math.max(COLUMN, small.width);
  const room = { x: 0, y: 1, width: screen.width - width - 1, height: height - 1 };
  const view = camera.aim(scene, room, screen.look, (size) => queueWidth(size) - 1, 0);
  const sheet = new Sheet(screen, room, screen.look.shaded && view.size.height > 2);
  drawLaying(sheet, view, scene, motion);
  sheet.print();
  drawQueues(screen, view, scene);

  const x = Math.min(screen.width - width, view.across.end + 3);
  const top = Math.max(0, view.drawn.top - 1);
  const title = [status.title, scene.game.level.name].filter(Boolean).join(", ");
  screen.write(
    view.across.start,
    top,
    headerLines({ ...status, title, stats: [], meter: undefined }, x - view.across.start - 1, 1)[0],
  );
  screen.centre({ x, width }, top, roundsLine(scoreboard));

  const [you, them] = scoreboard.contenders;
  const standing = (contender: Contender): TextLine[] => {
    const lead: TextLine = [[contender.lead?.text ?? "", style(contender.mood === "worried" ? "danger" : "muted")]];
    return [nameLine({ ...contender, score: undefined }, width, "left"), lead, leadBar(contender, width)];
  };
  const yours = [[], ...standing(you), gaugeLine(you, width), triggerLine(you, width)];
  if (!rival) {
    const others = crowdLines(scoreboard.contenders.slice(1), width, height - top - 1 - yours.length);
    for (const [row, line] of [...others, ...yours].entries()) screen.write(x, top + 1 + row, line);
    return view;
  }
  const above = standing(them);
  const below = [gaugeLine(them, width), ...yours];
  const spare = Math.min(height, view.drawn.bottom) - top - 1 - above.length - small.height - below.length;
  const y = top + 1 + Math.max(0, spare >> 1);
  for (const [row, line] of above.entries()) screen.write(x, y + row, line);
  drawSmallBoard(screen, { x: x + ((width - small.width) >> 1), y: y + above.length, ...small }, rival);
  const rest = y + above.length + small.height;
  for (const [row, line] of below.entries()) screen.write(x, rest + row, line);
  return view;
}

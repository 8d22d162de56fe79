// A duel for one person in a narrow window: their board as big as in Rush, and all else in a column beside it.

import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import type { LayingScene } from "../../game/scene.ts";
import { CROWD } from "../../messages/versus.ts";
import { coordinates, type Size } from "../../pipes/grid.ts";
import { CellPatch } from "../board/patch.ts";
import { DRY_PIPE } from "../board/pieces.ts";
import { drawQueues, queueWidth } from "../board/queue.ts";
import { Sheet, type Stroke } from "../board/sheet.ts";
import { type CellView, extent } from "../board/view.ts";
import { drawInView, type Shown } from "../game-screen.ts";
import { headerLines } from "../header.ts";
import { bold, style } from "../palette.ts";
import type { CellBox, Cells } from "../screen.ts";
import { padded, type TextLine } from "../text.ts";
import { gaugeLine, leadBar, nameLine, roundsLine, triggerLine } from "./scores.ts";

/** The least width of a square that is drawn as a tube. */
const TUBE = 5;

/** The column's least width, and the rows that it needs besides the rival's board. */
const COLUMN = 19;
const WORDS = 11;

/** A square of the rival's small board, and its water. */
const SQUARE = { width: 2, height: 1 };
const WET: Stroke = { line: "heavy", ink: "rival" };

/** Columns for the bar beside each name in a crowd. */
const BAR = 5;

/** Whether this suits better than two boards side by side, which have tubes only in a wide window. */
export function suitsSolo({ width }: Cells, height: number, { game: { grid } }: LayingScene): boolean {
  const small = smallSize(grid);
  const board = extent(grid.width, TUBE);
  return 2 * board > width && board + small.width < width && small.height + WORDS < height;
}

/** The columns that are kept from the player's own board. */
export function soloColumn({ game }: LayingScene): number {
  return Math.max(COLUMN, smallSize(game.grid).width);
}

/** Draws in the top `height` rows, and returns the player's own board. With no one rival, the others are a list. */
export function drawSolo(
  screen: Cells,
  height: number,
  own: Shown<LayingScene>,
  rival: LayingScene | undefined,
  status: Status,
): CellView {
  const { scene, camera, motion } = own;
  const scoreboard = status.scoreboard as Scoreboard;
  const small = smallSize(scene.game.grid);
  const width = soloColumn(scene);
  const room = { x: 0, y: 1, width: screen.width - width - 1, height: height - 1 };
  const view = camera.aim(scene, room, screen.look, (size) => queueWidth(size) - 1);
  drawInView(screen, view, scene, motion);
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
    screen.writeLines(x, top + 1, [...others, ...yours]);
    return view;
  }
  const above = standing(them);
  const below = [gaugeLine(them, width), ...yours];
  const spare = Math.min(height, view.drawn.bottom) - top - 1 - above.length - small.height - below.length;
  const y = top + 1 + Math.max(0, spare >> 1);
  screen.writeLines(x, y, above);
  drawSmallBoard(screen, { x: x + ((width - small.width) >> 1), y: y + above.length, ...small }, rival);
  screen.writeLines(x, y + above.length + small.height, below);
  return view;
}

/** The cells that a small board takes. */
function smallSize({ width, height }: Size): Size {
  return { width: SQUARE.width * width - 1, height };
}

/** A rival's board at a row to a square, which is enough to see their line, their rocks and their trouble. */
function drawSmallBoard(screen: Cells, box: CellBox, { game, rocks = [] }: LayingScene): void {
  const sheet = new Sheet(screen, box);
  sheet.wash(2 * box.x, 2 * box.y, 2 * (box.x + box.width), 2 * (box.y + box.height), "floorOdd");
  for (const [square, { kind, mask, fallen }] of game.pieces.entries()) {
    const [x, y] = coordinates(game.grid, square);
    const patch = new CellPatch(sheet, box.x + SQUARE.width * x, box.y + y, SQUARE);
    patch.pipe(mask, (side) => (game.wet[square] & side ? WET : DRY_PIPE));
    if (square === game.stop?.from.square) patch.badge("×", "page", "danger");
    else if (rocks.some((rock) => rock.square === square)) patch.badge("!", "page", "danger");
    else if (kind === "blocked") patch.badge(fallen ? "●" : "◆", fallen ? "danger" : "muted");
    else if (kind === "bonus") patch.badge("★", "accent");
    else if (kind === "empty") patch.badge("·", "faint");
  }
  sheet.print();
}

/**
 * The others in a crowd, a row to each: `!` attacks the player, `>` is their target, and the bar is the pipe ahead.
 * If not all fit, those two kinds come first, and those who are out last.
 */
function crowdLines(others: readonly Contender[], width: number, height: number): TextLine[] {
  const urgency = ({ attacking, targeted, mood }: Contender) => (attacking || targeted ? 0 : mood === "lost" ? 2 : 1);
  const shown =
    others.length <= height ? others : others.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, height - 1);
  const lines = shown.map((contender): TextLine => {
    const { name, attacking, targeted, place } = contender;
    return [
      [attacking ? "!" : " ", bold("danger")],
      [targeted ? ">" : " ", bold("accent")],
      [`${padded(name, width - BAR - 3)} `, style(place ? "muted" : attacking ? "danger" : "text")],
      ...(place ? ([[CROWD.place(place).padStart(BAR), style("muted")]] satisfies TextLine) : leadBar(contender, BAR)),
    ];
  });
  return shown === others ? lines : [...lines, [[`  ${CROWD.more(others.length - shown.length)}`, style("muted")]]];
}

import type { App } from "../../app/app.ts";
import type { Action } from "../../app/controls/keys.ts";
import { eventsOn } from "../../app/play/events.ts";
import type { Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import type { GameEvent } from "../../game/families.ts";
import { cornersOf, type LayingScene, oppositeOf } from "../../game/scene.ts";
import { CellCamera } from "../board/camera.ts";
import { Effects } from "../board/effects.ts";
import { drawHand, SLOT } from "../board/queue.ts";
import type { CellView } from "../board/view.ts";
import { footerHeight, footerLines, keysFor } from "../footer.ts";
import { drawInView, type Shown } from "../game-screen.ts";
import { headerLines } from "../header.ts";
import { drawPage, type Page } from "../menus/page.ts";
import { bold, style } from "../palette.ts";
import { drawResult } from "../result-screen.ts";
import type { CellBox, Cells } from "../screen.ts";
import { centred, gap, widthOf } from "../text.ts";
import { tintSecond } from "./marks.ts";
import { drawBanner, gaugeLine, leadLine, nameLine, roundsLine, SEAT_INKS, triggerLine, writeFor } from "./scores.ts";
import { drawSolo, soloColumn, suitsSolo } from "./solo.ts";

/** Rows over a board, rows for a queue and a gauge under one, and columns for a queue beside one. */
const ABOVE = 2;
const BELOW = SLOT.height + 1;
const BESIDE = SLOT.width + 1;

/** The most that a banner takes. */
const BANNER_ROWS = 4;

/** Columns for a gauge under a board, and for the rounds between two names. */
const GAUGE_WIDTH = 11;
const ROUNDS_WIDTH = 16;

/** Columns that a face and a name take in a corner. */
const NAME_WIDTH = 17;

type Side = Shown<LayingScene>;

/** A game for two: two boards side by side, or one between two queues. */
export class VersusScreen {
  private readonly camera: CellCamera;
  private readonly effects = new Effects();

  constructor(private readonly app: App) {
    this.camera = new CellCamera(app.viewpoints);
  }

  hear(events: readonly GameEvent[]): void {
    this.effects.hear(eventsOn(1, this.app.scene, events), this.app.host.clock());
  }

  /** Returns the board that the mouse plays on. */
  draw(screen: Cells, first: Side, status: Status, scoreboard: Scoreboard, page?: Page): CellView | undefined {
    const { app, camera, effects } = this;
    const opposite = oppositeOf(first.scene);
    const height = screen.height - footerRows(status, screen);
    const half = { x: 0, y: 0, width: screen.width >> 1, height };
    const right = { ...half, x: screen.width - half.width };
    const alone = opposite && !scoreboard.contenders.some(({ device }) => device);
    const solo = scoreboard.contenders.length > 2 || (alone && suitsSolo(screen, height, first.scene));
    if (page && solo) {
      const won = first.watched && cornersOf(first.scene).find(({ spout }) => spout);
      drawResult(screen, won ? { ...first, scene: won } : first, status, page, app.notice, soloColumn(first.scene));
      return undefined;
    }
    if (page) {
      const { across } = opposite
        ? drawDuellist(screen, half, first, scoreboard)
        : drawBoardIn(screen, { ...half, width: half.width + 1, y: ABOVE, height: height - ABOVE }, first);
      const x = Math.max(half.width, across.end + 1);
      drawPage(screen, { x, y: 0, width: screen.width - x, height: screen.height - 1 }, page);
      screen.centre(screen, screen.height - 1, [[app.notice ?? "", bold("accent")]]);
      return undefined;
    }
    if (solo) {
      const view = drawSolo(screen, height, first, opposite, status);
      const { across, drawn } = view;
      // A banner keeps off the water, which shows where a round will start or how it ended.
      const [, water = 0] = view.middleOf(first.scene.game.head.square) ?? [];
      const y = 2 * water < drawn.top + drawn.bottom ? drawn.bottom - 3 : drawn.top + 2;
      drawBanner(screen, scoreboard, { x: across.start, width: across.end + 1 - across.start }, y);
      this.drawFooter(screen, first, status, drawn.bottom + 1);
      return view;
    }
    const views = [
      opposite ? drawDuellist(screen, half, first, scoreboard) : drawShared(screen, height, first, status),
    ];
    if (opposite) {
      const motion = effects.at(app.host.clock(), { still: app.still, flowing: false, result: false });
      views.push(drawDuellist(screen, right, { scene: opposite, camera, motion }, scoreboard));
    }
    const [{ drawn }] = views;
    screen.centre(screen, Math.max(0, drawn.top - ABOVE), roundsLine(scoreboard));
    const below = drawn.bottom + (opposite ? BELOW : 0);
    // A round's end keeps off the boards, which show how it came about, and off the queues too if there is room.
    const clear = below + BANNER_ROWS <= height ? below + 1 : Math.min(drawn.bottom + 1, height - 1);
    const decided = scoreboard.banner?.winner !== undefined;
    drawBanner(screen, scoreboard, screen, decided ? clear : (drawn.top + drawn.bottom) >> 1);
    this.drawFooter(screen, first, status, below + BANNER_ROWS);
    const seat = app.presses.seated.mouseSeat;
    return seat === undefined ? undefined : (views[seat] ?? views[0]);
  }

  /** It starts at the row `top`, or as near to that as fits. */
  private drawFooter(screen: Cells, { scene, watched }: Side, status: Status, top: number): void {
    const { app } = this;
    const width = screen.width - 2;
    // Two people's keys are shown by their queues and in the buttons' labels.
    const two = app.presses.seated.playing;
    const keys = two ? status.buttons : keysFor(scene, status, watched);
    const keyLabel = (action: Action) => (two && action === "enter" ? "" : screen.look.keyLabel(action));
    const lines = [
      ...(status.meter?.kind === "replay" ? headerLines({ ...status, stats: [] }, width, 1) : []),
      ...footerLines(status, keys, app.notice, width, footerHeight(status, width), { ...screen.look, keyLabel }),
    ];
    // The keys keep their row, however many the words above them take.
    const end = Math.min(screen.height, top + footerRows(status, screen));
    screen.centreLines(screen, end - lines.length, lines);
  }
}

/** A replay's bar is under the boards, with the words. */
function footerRows(status: Status, { width }: Cells): number {
  return footerHeight(status, width - 2) + Number(status.meter?.kind === "replay");
}

function drawBoardIn(screen: Cells, room: CellBox, { scene, camera, motion }: Side): CellView {
  const view = camera.aim(scene, room, screen.look);
  drawInView(screen, view, scene, motion);
  return view;
}

function drawDuellist(screen: Cells, half: CellBox, side: Side, { contenders }: Scoreboard): CellView {
  const { corner: seat = 0, game } = side.scene;
  const room = { ...half, y: ABOVE, height: half.height - ABOVE - BELOW };
  const view = drawBoardIn(screen, room, side);
  if (seat === 1) tintSecond(screen, room);
  const { across, drawn } = view;
  const board = { x: across.start, y: drawn.top, width: across.end + 1 - across.start, height: SLOT.height };
  const contender = contenders[seat];
  const named = Math.min(
    board.width,
    half.width - ROUNDS_WIDTH / 2 - (seat ? half.x + half.width - across.end : across.start),
  );
  writeFor(screen, seat, board, drawn.top - 2, nameLine(contender, named));
  writeFor(screen, seat, board, drawn.top - 1, leadLine(contender, board.width));
  drawHand(screen, { ...board, x: board.x + 1, y: drawn.bottom }, game.queues[0], SEAT_INKS[seat]);
  const under = drawn.bottom + SLOT.height;
  const trigger = triggerLine(contender, board.width - GAUGE_WIDTH - 1);
  screen.write(board.x, under, [...gaugeLine(contender, GAUGE_WIDTH), gap(1), ...trigger]);
  // The keys matter most before the first piece, and the gauge has nothing to show until then.
  if (contender.device && (game.laid === 0 || !contender.gauge)) {
    screen.centre(board, under, [[centred(contender.device, board.width), style("muted")]]);
  }
  return view;
}

function drawShared(screen: Cells, height: number, side: Side, status: Status): CellView {
  const { scene } = side;
  const room = { x: BESIDE, y: ABOVE, width: screen.width - 2 * BESIDE, height: height - ABOVE };
  const view = drawBoardIn(screen, room, side);
  const { across, drawn } = view;
  const top = { x: 1, y: drawn.top - ABOVE, width: screen.width - 2, height: ABOVE };
  const columns = [across.start - BESIDE + 1, across.end + 2];
  for (const contender of status.scoreboard?.contenders ?? []) {
    const { corner: seat, device = "" } = contender;
    const { game } = (seat === 1 && scene.partner) || scene;
    writeFor(screen, seat, top, top.y, nameLine(contender, screen.width >> 1));
    writeFor(screen, seat, top, top.y + 1, [[device, style("muted")]]);
    const column = { x: columns[seat], y: drawn.top + 1, width: SLOT.width - 1, height: height - drawn.top - 1 };
    drawHand(screen, column, game.queues[0], SEAT_INKS[seat]);
  }
  const figures = scene.game.level.players === "together" && status.meter?.kind !== "replay";
  const middle = screen.width - 2 * NAME_WIDTH;
  // The names say who is playing, so a title that would be cut is better left out.
  const [[[title]]] = headerLines(status, middle, ABOVE);
  const header = widthOf(title) >= widthOf(status.title) ? status : { ...status, title: "" };
  if (figures) screen.centreLines(screen, top.y, headerLines(header, middle, ABOVE));
  return view;
}

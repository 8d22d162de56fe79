import { routeLessonOf } from "../../catalog/school.ts";
import type { GameEvent } from "../../game/families.ts";
import { type RouteScene, routeScene } from "../../game/route-rules.ts";
import { traceLevel } from "../../laying/flow.ts";
import { takesPiece } from "../../laying/piece.ts";
import { type RouteBoard, shortfallOf, withAllLifted } from "../../laying/route/board.ts";
import { commandFor, type RouteCommand, type RouteGame } from "../../laying/route/game.ts";
import { misplacedOn, type RouteHint, routeHint } from "../../laying/route/hint.ts";
import { completionOf, type RouteAnswer, solveRoute } from "../../laying/route/solve.ts";
import {
  commandsToDraw,
  type DrawnLine,
  drawnOn,
  drawnTo,
  joinerAt,
  piecesAlong,
  squaresOn,
} from "../../laying/route/stroke.ts";
import { numberedStep } from "../../messages/hints.ts";
import { READOUT } from "../../messages/prompts.ts";
import { lackingSentence, lineNews, routeNews, trayNews } from "../../messages/route.ts";
import { routeHintNews, routeStepSentence, seen } from "../../messages/route-hints.ts";
import { ROUTE } from "../../messages/route-play.ts";
import { ROUTE_LESSONS } from "../../messages/school.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Mask, Side } from "../../pipes/side.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Work } from "../../pipes/work.ts";
import { type Action, SHIFTS } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import { Encore } from "../services/clock.ts";
import { wantsStill } from "../services/services.ts";
import { type Checked, PuzzleSeat, puzzleButton } from "./puzzle-seat.ts";
import type { SeatStatus } from "./seat.ts";
import { slotsOn, type TraySlot } from "./tray.ts";

/** The water takes so long over each pipe, but no longer than the most over them all. */
const RUN = { each: ticksOf(0.08), most: ticksOf(2.2) };

/** A line being drawn. It is one move, which follows those that were `done` before it. */
interface Drawing {
  readonly line: DrawnLine;
  readonly done: RouteGame["done"];
  /** A `pen` stays down until it is raised, so that plain moves draw. Shift and a pointer draw only while they are held. */
  readonly by: "pen" | "shift" | "pointer";
}

type RouteSolution = RouteAnswer & { readonly board: RouteBoard };

/** A person playing Route. */
export class RouteSeat extends PuzzleSeat<RouteSolution, RouteHint, readonly Square[]> {
  readonly pad = "route";
  override readonly extras: readonly Action[] = ["reveal"];
  private readonly lesson = routeLessonOf(this.played.request);
  /** The shape that has been picked from the tray. */
  private held?: Mask;
  private drawing?: Drawing;
  /** Why the last thing that the player tried did nothing, or the shapes that it needed. */
  private snag?: string | readonly Mask[];

  protected get game(): RouteGame {
    return this.match.game as RouteGame;
  }

  override get par(): number {
    return withAllLifted(this.game.start).tray.length;
  }

  openRound(): void {
    const { board } = this.game;
    const { square, from } = traceLevel(board).stop;
    this.square = square === NOWHERE ? from.square : square;
    this.study();
    this.announce(
      `${this.match.heading.title}. ${this.note} ${trayNews(routeScene(this.game).puzzle)} ${lineNews(board)}`,
    );
  }

  protected perform(action: Action): boolean {
    const { held, drawing } = this;
    const [shift, picked] = [SHIFTS[action], this.slots.find((slot) => slot.action === action)?.mask];
    if (this.revealed && action !== "back" && action !== "pause") this.dismiss();
    else if (shift) this.drawByKeys(this.onBoard(shift), "shift");
    else if (action === "use" || action === "enter") this.use();
    else if (action === "lift") this.lift(this.square);
    else if (picked) this.pick(held === picked ? undefined : picked);
    else if (action === "stepOn" || action === "stepBack") this.pickNext(action === "stepOn" ? 1 : -1);
    else if (action === "back" && (held || drawing?.by === "pen")) this.putDown();
    else if (action === "undo" || action === "redo") this.send({ type: action });
    else if (action === "hint" || action === "check" || action === "reveal") {
      this.putDown();
      this.ask(action);
    } else return false;
    return true;
  }

  protected press(square: Square, { does, side, more }: Pointer): void {
    if (this.revealed) this.dismiss();
    else if (does === "main") this.tap(square);
    else if (does === "other" || does === "lock") this.lift(square);
    else if (does === "join") {
      const { line } = more && this.drawing?.by === "pointer" ? this.drawing : this.begin(square, "pointer");
      const reached = drawnTo(line, square);
      // A pointer that has strayed far from the line's end must not move it from afar.
      if (squaresOn(reached).at(-1) === square) this.draw(drawnOn(reached, side as Side));
    }
  }

  protected override move(side: Side): void {
    if (this.drawing?.by === "pen") this.drawByKeys(side, "pen");
    else {
      this.drawing = undefined;
      this.snag = undefined;
      super.move(side);
    }
  }

  /** Lays the piece in hand, or else puts the pen down or raises it. Down and up on one square is a tap. */
  private use(): void {
    const { held, drawing, square, cursor } = this;
    this.showCursor();
    if (!cursor) return;
    if (held || (drawing?.by === "pen" && drawing.line.steps.length === 0 && joinerAt(this.game.board, square)))
      this.tap(square);
    else if (drawing?.by === "pen") {
      this.putDown();
      this.announce(lineNews(this.game.board));
    } else {
      this.begin(square, "pen");
      this.announce(this.prompt());
    }
  }

  /** Lays the piece in hand. An empty hand takes up the piece that is there, or joins the pipes that point there. */
  private tap(square: Square): void {
    const { board } = this.game;
    const piece = board.pieces[square];
    const mask = this.held ?? joinerAt(board, square);
    if (piece.kind === "pipe" && (this.held ?? piece.mask) === piece.mask) {
      this.lift(square);
      this.held = piece.mask;
    } else if (mask || !takesPiece(piece)) this.set(square, mask);
    else this.refuse(ROUTE.undecided);
  }

  private lift(square: Square): void {
    if (this.game.board.pieces[square].kind === "empty") this.refuse(ROUTE.nothingToLift);
    else this.set(square, 0);
  }

  private set(square: Square, mask: Mask): void {
    this.send(commandFor({ square, mask }));
  }

  private send(command: RouteCommand): void {
    this.putDown();
    this.command(command);
  }

  private pick(mask: Mask | undefined): void {
    this.putDown();
    const left = this.game.board.tray.filter((shape) => shape === mask).length;
    if (mask && left === 0) this.refuse([mask]);
    else {
      this.held = mask;
      this.announce(mask ? ROUTE.slot(mask, left) : trayNews(routeScene(this.game).puzzle));
    }
  }

  /** Steps through the shapes that the tray has, and an empty hand. */
  private pickNext(step: number): void {
    const choices = [undefined, ...this.slots.filter(({ left }) => left > 0).map(({ mask }) => mask)];
    this.pick(choices.at((choices.indexOf(this.held) + step) % choices.length));
  }

  private get slots(): TraySlot[] {
    return slotsOn(routeScene(this.game).puzzle, this.services.faceState.viewTurn);
  }

  private putDown(): void {
    this.held = undefined;
    this.drawing = undefined;
    this.snag = undefined;
  }

  private refuse(snag: string | readonly Mask[]): void {
    this.snag = snag;
    this.announce(typeof snag === "string" ? snag : lackingSentence(snag));
  }

  private begin(start: Square, by: Drawing["by"]): Drawing {
    const { board, done } = this.game;
    this.putDown();
    this.dismiss();
    this.drawing = { line: { board, start, steps: [] }, done, by };
    return this.drawing;
  }

  private drawByKeys(side: Side, by: "pen" | "shift"): void {
    const { drawing, square } = this;
    const goesOn = drawing && drawing.by !== "pointer" && squaresOn(drawing.line).at(-1) === square;
    const line = drawnOn((goesOn ? drawing : this.begin(square, by)).line, side);
    this.square = squaresOn(line)[line.steps.length];
    this.showCursor();
    this.draw(line);
  }

  private draw(line: DrawnLine): void {
    const drawing = { ...(this.drawing as Drawing), line };
    this.drawing = drawing;
    for (const command of commandsToDraw(line, this.game.board)) {
      this.command({ ...command, ...(this.game.done !== drawing.done && { more: true }) });
    }
    const lacking = piecesAlong(line).lacking.map(({ mask }) => mask);
    this.snag = undefined;
    if (lacking.length > 0) this.refuse(lacking);
  }

  hear(events: readonly GameEvent[]): void {
    const { game } = this;
    const { puzzle } = routeScene(game);
    this.dismiss();
    for (const event of events) {
      const news = routeNews(puzzle, event);
      if (news) this.announce(news);
      if (event.type === "lacking") this.refuse([event.mask]);
      if (event.type === "stuck") this.refuse(ROUTE.permanent);
      if (event.type === "restarted") this.putDown();
    }
    const shortfall = shortfallOf(game.board);
    if (shortfall) this.announce(ROUTE[shortfall.why]);
    if (game.solved && !wantsStill(this.services)) {
      this.encore = new Encore(Math.min(RUN.most, RUN.each * traceLevel(game.board).path.length));
    }
  }

  scene(): RouteScene {
    const { game, cursor, revealed, held, drawing } = this;
    if (this.over) return routeScene(game, this.encore?.progress);
    if (revealed) return routeScene(game, 1, revealed.board);
    const scene = routeScene(game);
    const { hinted, mistakes } = this.advice;
    const puzzle = {
      ...scene.puzzle,
      held,
      drawn: drawing?.by === "pen" ? squaresOn(drawing.line) : undefined,
      lacking: drawing && piecesAlong(drawing.line).lacking,
      hint: hinted?.hint.steps[hinted.step],
      mistakes: hinted ? undefined : (mistakes ?? shortfallOf(game.board)?.squares),
    };
    const ghost = held !== undefined && cursor && takesPiece(game.board.pieces[cursor.square]);
    return { ...scene, puzzle, cursor, ghost, beacon: hinted ? undefined : this.taught };
  }

  /** In a lesson, its marked square until that has the right piece. */
  private get taught(): Square | undefined {
    const { lesson, known, game } = this;
    const isRight = lesson && game.board.pieces[lesson.marked].mask === known?.board.pieces[lesson.marked].mask;
    return isRight ? undefined : lesson?.marked;
  }

  private get useLabel(): string {
    return this.services.controls.labelIn(this.pad, "use");
  }

  /** What to say when nothing else needs saying. */
  private get note(): string {
    const { lesson, game, services } = this;
    const { device } = services.controls;
    const usesKeys = device === "pad" || (device === "keys" && this.cursor?.by === "keys");
    const how = usesKeys ? ROUTE.how.keys(this.useLabel) : ROUTE.how.pointer;
    if (!lesson) return game.board.note ?? `${ROUTE.goal} ${how}`;
    const words = ROUTE_LESSONS[lesson.name][this.taught === undefined ? "after" : "first"];
    return lesson.number === 1 && usesKeys ? `${words} ${how}` : words;
  }

  private prompt(): string {
    const { game, held, drawing, snag, services } = this;
    const naming = seen(services.faceState.viewTurn);
    if (snag) return typeof snag === "string" ? snag : lackingSentence(snag, naming);
    if (held) return ROUTE.holding(naming.shape(held));
    const shortfall = shortfallOf(game.board);
    const trouble = this.helpLine ?? (shortfall && ROUTE[shortfall.why]);
    return trouble ?? (drawing?.by === "pen" ? ROUTE.drawing(this.useLabel) : this.note);
  }

  protected ownStatus(): SeatStatus {
    const left = { label: READOUT.left, value: String(this.game.board.tray.length) };
    return { stats: [left], prompt: this.prompt(), buttons: [puzzleButton("check")] };
  }

  protected *solve(): Work<RouteSolution | undefined> {
    const answer = yield* solveRoute(this.game.start);
    return answer.board && { ...answer, board: answer.board };
  }

  protected *check(answer: RouteSolution): Work<Checked<readonly Square[]>> {
    const { board } = this.game;
    const solution = (answer.another && (yield* completionOf(board))) ?? answer.board;
    const squares = misplacedOn(board, solution).map(({ square }) => square);
    return { mistakes: squares, squares, sentence: ROUTE.mistakes(squares.length) };
  }

  protected findHint(answer: RouteSolution): Work<RouteHint | undefined> {
    return routeHint(this.game.board, answer);
  }

  protected hintLine({ steps }: RouteHint, step: number): string {
    return numberedStep(routeStepSentence(steps[step], seen(this.services.faceState.viewTurn)), step, steps.length);
  }

  protected hintNews(hint: RouteHint, step: number): string {
    return routeHintNews(this.game.board.grid, hint, step);
  }

  protected follow({ square, mask }: RouteHint): void {
    this.set(square, mask);
  }

  protected followLabel({ mask }: RouteHint): string {
    return ROUTE.buttons[mask ? "follow" : "remove"];
  }
}

import { lessonOf } from "../../catalog/school.ts";
import type { GameEvent } from "../../game/families.ts";
import { type TurningScene, turningScene } from "../../game/scene.ts";
import { checkSentence, hintLine, hintNews, PUZZLE_HELP } from "../../messages/hints.ts";
import { READOUT } from "../../messages/prompts.ts";
import { LESSONS } from "../../messages/school.ts";
import {
  atCheckpoint,
  directionNews,
  edgeNews,
  faultSentence,
  puzzleGoal,
  TOOL_PROMPTS,
  turningNews,
} from "../../messages/turning.ts";
import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { rowsOf } from "../../pipes/rows.ts";
import { EAST, HORIZONTAL, NORTH, type Side, SOUTH, WEST } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Mistakes, mistakesOf } from "../../turning/compare.ts";
import type { TurningGame } from "../../turning/game.ts";
import { commandsFor, type HintStep, standingAt, type TileHint } from "../../turning/hint.ts";
import { canReturn, isAtCheckpoint } from "../../turning/history.ts";
import type { TileSide } from "../../turning/marks.ts";
import { huesOf } from "../../turning/net/hues.ts";
import { bestSolution, hintFor, type Solution } from "../../turning/solution.ts";
import { tileCount, type Wetting } from "../../turning/water.ts";
import { type Action, SHIFTS } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import { type Checked, PuzzleSeat, puzzleButton } from "./puzzle-seat.ts";
import { shiftToShow } from "./seams.ts";
import type { SeatStatus } from "./seat.ts";
import type { Button, Stat } from "./status.ts";
import { TileTools, TOOLS } from "./tile-tools.ts";

/** A person playing Tap or Net. */
export class TurningSeat extends PuzzleSeat<Solution, TileHint, Mistakes> {
  readonly pad = "turning";
  override readonly extras: readonly Action[] = ["reveal", "backTool"];
  private readonly tools = new TileTools(this.match, this.services.profile, (command) => this.command(command));
  private readonly lesson = lessonOf(this.played.request);
  /** How far the view of a wrapping board has been moved round, in columns and rows. */
  private shift: TurningScene["shift"] = [0, 0];
  /** Where the cursor's last step up or down ended, and the line that it kept to. */
  private climbed?: { readonly square: Square; readonly plumb: number };
  private coloured?: { readonly water: Wetting; readonly hues: Uint8Array };

  protected get game(): TurningGame {
    return this.match.game as TurningGame;
  }

  override get par(): number | undefined {
    return this.known?.par;
  }

  openRound(): void {
    const last = this.match.timeline.round().commands.findLast(({ command }) => "square" in command)?.command;
    this.square = last && "square" in last ? last.square : this.game.source;
    this.announce(`${this.match.heading.title}. ${this.note}`);
    this.shift = this.services.viewpoints.of(turningScene(this.game)).shift ?? this.shift;
    this.study();
  }

  protected perform(action: Action): boolean {
    const { mode, grid } = this.game.board;
    const { profile } = this.services;
    const [keyed, shift] = [this.tools.keyed(action, this.square), SHIFTS[action]];
    if (keyed) this.useKey(keyed);
    else if (shift && grid.wrap) this.shiftView(this.onBoard(shift));
    else if (action === "backTool") this.reverse();
    else if (action === "colours" && mode === "net") profile.change({ groupColours: !profile.settings.groupColours });
    else if (action === "undo" || action === "redo" || action === "checkpoint" || action === "return")
      this.command({ type: action });
    else if (action === "reveal" && this.revealed) this.dismiss();
    else if (action === "hint" || action === "reveal" || (action === "check" && mode === "net")) this.ask(action);
    else return this.tools.choose(action);
    return true;
  }

  protected press(square: Square, pointer: Pointer): void {
    if (this.revealed) this.dismiss();
    else this.tools.press(square, pointer);
  }

  protected override move(side: Side): void {
    const { square } = this;
    if (this.game.board.mode === "net") this.walk(side);
    else super.move(side);
    this.tools.follow(square, this.square);
  }

  /** Moves the cursor over a Net on any tiling: along its rows, over its holes and round its seams. */
  private walk(side: Side): void {
    const { square, climbed } = this;
    const { grid, tiles } = this.game.board;
    const rows = rowsOf(meshOf(grid));
    const way = side & (EAST | SOUTH) ? 1 : -1;
    const isTile = (place: Square) => tiles[place] !== 0;
    const plumb = climbed?.square === square ? climbed.plumb : undefined;
    this.climbed = side & HORIZONTAL ? undefined : rows.across(square, way, isTile, grid.wrap, plumb);
    this.square = this.climbed?.square ?? rows.along(square, way, isTile, grid.wrap);
  }

  private useKey(use: () => void): void {
    const { game, tools, square } = this;
    const before = tools.edgeAt(square);
    this.showCursor();
    if (this.revealed) this.dismiss();
    else use();
    const edge = tools.edgeAt(square);
    if (edge && edge.side !== before?.side) this.announce(edgeNews(turningScene(game), edge));
  }

  private shiftView(side: Side): void {
    const [across, down] = this.shift;
    this.shiftTo([
      across + Number(side === EAST) - Number(side === WEST),
      down + Number(side === SOUTH) - Number(side === NORTH),
    ]);
  }

  private shiftTo(shift: TurningScene["shift"]): void {
    if (shift === this.shift) return;
    this.shift = shift;
    this.services.viewpoints.change(turningScene(this.game), { shift });
  }

  private reverse(): void {
    const { profile } = this.services;
    profile.change({ anticlockwise: !profile.settings.anticlockwise });
    this.announce(directionNews(profile.settings.anticlockwise));
  }

  hear(events: readonly GameEvent[]): void {
    this.dismiss();
    this.announce(turningNews(turningScene(this.game), events[events.length - 1], this.par));
  }

  scene(): TurningScene {
    const { game, cursor, shift, tools } = this;
    const scene = turningScene(game, this.revealed?.board);
    const { hinted, mistakes } = this.advice;
    const steps = hinted?.hint.steps ?? [];
    return {
      ...scene,
      shift,
      cursor,
      tool: tools.tool,
      edge: this.edge,
      hues: this.huesOf(scene),
      taught: this.helpLine ? undefined : this.taught,
      hint: hinted && { ...steps[hinted.step], standing: standingAt(steps, hinted.step) },
      mistakes: mistakes?.tiles,
      wrongMarks: mistakes?.marks,
    };
  }

  private huesOf({ board, water }: TurningScene): Uint8Array | undefined {
    if (board.mode !== "net" || !this.services.profile.settings.groupColours) return undefined;
    if (this.coloured?.water !== water) this.coloured = { water, hues: huesOf(board, water, this.coloured?.hues) };
    return this.coloured.hues;
  }

  /** The edge that the keys would mark, while they are in use. */
  private get edge(): TileSide | undefined {
    return this.cursor?.by === "keys" ? this.tools.edgeAt(this.square) : undefined;
  }

  /** In a lesson, its marked tiles that are still wrong. */
  private get taught(): Square[] | undefined {
    const { lesson, game } = this;
    return lesson?.marked.filter((square) => game.board.tiles[square] !== lesson.solution[square]);
  }

  /** What to say when nothing else needs saying: a lesson, the board's own comment, or the goal. */
  private get note(): string {
    const { board } = this.game;
    if (this.lesson) return LESSONS[this.lesson.name][this.taught?.length ? "first" : "after"];
    return (board.mode === "net" && board.comment) || puzzleGoal(board);
  }

  protected ownStatus(): SeatStatus {
    const { game, tools } = this;
    const scene = turningScene(game);
    const kept = isAtCheckpoint(game) ? atCheckpoint(game.checkpoints.length) : undefined;
    const tool = this.edge && tools.tool === "turn" ? "edge" : tools.tool;
    const prompt = this.helpLine ?? kept ?? faultSentence(scene) ?? TOOL_PROMPTS[tool] ?? this.note;
    return { stats: this.stats(scene), prompt, buttons: this.buttons() };
  }

  private stats({ game, board, water }: TurningScene): Stat[] {
    const unknown = PUZZLE_HELP[this.solution === "none" ? "noPar" : "unknownPar"];
    const par = { label: READOUT.par, value: String(this.par ?? unknown) };
    if (board.mode !== "net") return [par];
    const locked = game.locked.reduce((sum, lock) => sum + lock, 0);
    return [
      par,
      { label: READOUT.wet, value: `${water.count}/${tileCount(board)}` },
      { label: READOUT.locked, value: String(locked) },
    ];
  }

  private buttons(): Button[] {
    const { game } = this;
    const tools = TOOLS.map((tool) =>
      puzzleButton(`${tool}Tool`, { on: this.tools.tool === tool, rare: tool !== "lock" }),
    );
    return [
      ...(game.board.mode === "net" ? [...tools, puzzleButton("check", { rare: true })] : []),
      puzzleButton("backTool", { on: this.services.profile.settings.anticlockwise, rare: true }),
      puzzleButton("checkpoint", { disabled: isAtCheckpoint(game), rare: true }),
      puzzleButton("return", {
        sense: `${game.checkpoints.length} ${isAtCheckpoint(game)}`,
        disabled: !canReturn(game),
        rare: game.checkpoints.length === 0,
      }),
    ];
  }

  protected solve(): Work<Solution | undefined> {
    return bestSolution(this.game.start);
  }

  protected *check({ board }: Solution): Work<Checked<Mistakes>> {
    const mistakes = yield* mistakesOf(this.game, board.tiles);
    const squares = [...mistakes.tiles, ...mistakes.marks.map(({ square }) => square)];
    return { mistakes, squares, sentence: checkSentence(mistakes) };
  }

  protected findHint({ board }: Solution): Work<TileHint | undefined> {
    return hintFor(this.game, board);
  }

  protected hintLine(hint: TileHint, step: number): string {
    return hintLine(this.game.board, hint, step, this.services.faceState.viewTurn);
  }

  protected hintNews(hint: TileHint, step: number): string {
    return hintNews(this.game.board, hint, step, this.services.faceState.viewTurn);
  }

  protected override pointAt(step: HintStep): void {
    super.pointAt(step);
    this.shiftTo(shiftToShow(this.game.board.grid, step, this.shift));
  }

  protected follow(hint: TileHint): void {
    for (const command of commandsFor(this.game, hint)) this.command(command);
  }

  protected followLabel(): string {
    return PUZZLE_HELP.follow;
  }
}

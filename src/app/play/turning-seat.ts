import { puzzleStars } from "../../catalog/grades.ts";
import type { GameEvent } from "../../game/families.ts";
import { type TurningScene, turningScene } from "../../game/scene.ts";
import { PUZZLE_HELP } from "../../messages/hints.ts";
import { directionNews, edgeNews, turningNews } from "../../messages/turning.ts";
import type { Square } from "../../pipes/grid.ts";
import { EAST, NORTH, type Side, SOUTH, WEST } from "../../pipes/side.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { TurningGame } from "../../turning/game.ts";
import { commandsFor, standingAt, type TileHint } from "../../turning/hint.ts";
import { huesOf } from "../../turning/net/hues.ts";
import type { Wetting } from "../../turning/water.ts";
import { type Action, SHIFTS } from "../controls/keys.ts";
import type { Pointer, Pointing } from "../controls/pointer.ts";
import { PuzzleHelp } from "./puzzle-help.ts";
import { turningReadout } from "./readout.ts";
import { shiftToShow } from "./seams.ts";
import { Seat } from "./seat.ts";
import type { Status } from "./status.ts";
import { TileCursor } from "./tile-cursor.ts";
import { TileTools } from "./tile-tools.ts";
import { noteOf, taughtTiles, turningButtons, turningPrompt } from "./turning-status.ts";
import { turningTutor } from "./tutors.ts";

/** A person playing Tap or Net. */
export class TurningSeat extends Seat {
  readonly pad = "turning";
  override readonly extras: readonly Action[] = ["reveal", "backTool"];
  readonly speed = 100;
  readonly holdsTime = false;
  private readonly help = new PuzzleHelp(
    this.match,
    this.services,
    turningTutor(() => this.game, this.services.faceState),
    (step) => {
      this.square = step.square;
      this.shiftTo(shiftToShow(this.game.board.grid, step, this.shift));
    },
  );
  /** How far the view of a wrapping board has been moved round, in columns and rows. */
  shift: TurningScene["shift"] = [0, 0];
  private readonly tools = new TileTools(
    this.services,
    () => this.game,
    (command) => this.command(command),
  );
  private readonly walker = new TileCursor();
  private coloured?: { readonly water: Wetting; readonly hues: Uint8Array };

  get game(): TurningGame {
    return this.match.game as TurningGame;
  }

  override get stars(): number | undefined {
    return this.played.request.pack && puzzleStars(this.game.moves, this.par, this.match.assisted);
  }

  override get par(): number | undefined {
    return this.help.known?.par;
  }

  /** Only the clock moves by itself, and it shows whole seconds. */
  get idleFor(): number {
    return this.over ? Number.POSITIVE_INFINITY : 1000 * (1 - (secondsOf(this.game.tick) % 1));
  }

  openRound(): void {
    const last = this.match.timeline.round().commands.findLast(({ command }) => "square" in command)?.command;
    this.square = last && "square" in last ? last.square : this.game.source;
    this.announce(`${this.match.heading.title}. ${noteOf(this.played.request, this.game)}`);
    this.shift = this.services.viewpoints.of(turningScene(this.game)).shift ?? this.shift;
    this.help.study();
  }

  protected perform(action: Action): boolean {
    const { mode, grid } = this.game.board;
    const { help, tools } = this;
    const { profile } = this.services;
    const [keyed, shift] = [tools.keyed(action, this.square), SHIFTS[action]];
    if (keyed) this.useKey(keyed);
    else if (shift && grid.wrap) this.shiftView(this.onBoard(shift));
    else if (action === "backTool") this.reverse();
    else if (action === "colours" && mode === "net") profile.change({ groupColours: !profile.settings.groupColours });
    else if (action === "undo" || action === "redo" || action === "checkpoint" || action === "return")
      this.command({ type: action });
    else if (action === "hint" && help.finishedHint) this.follow(help.finishedHint);
    else if (action === "reveal" && help.shown) help.dismiss();
    else if (action === "hint" || action === "reveal" || (action === "check" && mode === "net")) help.ask(action);
    else return tools.choose(action);
    return true;
  }

  protected press(square: Square, _: Pointing, pointer: Pointer): void {
    if (this.help.shown) this.help.dismiss();
    else this.tools.press(pointer, square);
  }

  protected override move(side: Side): void {
    const { square } = this;
    const { board } = this.game;
    if (board.mode === "net") this.square = this.walker.step(board, square, side);
    else super.move(side);
    this.tools.follow(square, this.square);
  }

  private useKey(use: () => void): void {
    const { game, tools, square } = this;
    const before = tools.edgeAt(square);
    this.showCursor();
    if (this.help.shown) this.help.dismiss();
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
    this.services.viewpoints.change(turningScene(this.game), { shift: this.shift });
  }

  private reverse(): void {
    const { profile } = this.services;
    profile.change({ anticlockwise: !profile.settings.anticlockwise });
    this.announce(directionNews(profile.settings.anticlockwise));
  }

  private follow(hint: TileHint): void {
    for (const command of commandsFor(this.game, hint)) this.command(command);
  }

  hear(events: readonly GameEvent[]): void {
    this.help.dismiss();
    this.announce(turningNews(turningScene(this.game), events[events.length - 1], this.par));
  }

  scene(): TurningScene {
    const { game, cursor, shift, tools } = this;
    const scene = turningScene(game, this.help.shown?.board);
    const { hinted, mistakes } = this.help.advice;
    const steps = hinted?.hint.steps ?? [];
    return {
      ...scene,
      shift,
      cursor,
      tool: tools.tool,
      edge: cursor?.by === "keys" ? tools.edgeAt(cursor.square) : undefined,
      hues: this.huesOf(scene),
      taught: this.help.sentence ? undefined : taughtTiles(this.played.request, game),
      hint: hinted && { ...steps[hinted.step], standing: standingAt(steps, hinted.step) },
      mistakes: mistakes?.tiles,
      wrongMarks: mistakes?.marks,
    };
  }

  status(): Status {
    const { match, help } = this;
    const scene = this.scene();
    const { anticlockwise, hideClock } = this.services.profile.settings;
    return {
      title: match.heading.title,
      ...turningReadout(
        turningScene(this.game),
        String(this.par ?? PUZZLE_HELP[help.solution === "none" ? "noPar" : "unknownPar"]),
        hideClock && !this.over,
      ),
      prompt: turningPrompt(scene, help.sentence, noteOf(this.played.request, this.game)),
      buttons: turningButtons(scene, anticlockwise, help.hintLabel),
      assisted: match.assisted,
    };
  }

  private huesOf({ board, water }: TurningScene): Uint8Array | undefined {
    if (board.mode !== "net" || !this.services.profile.settings.groupColours) return undefined;
    if (this.coloured?.water !== water) this.coloured = { water, hues: huesOf(board, water, this.coloured?.hues) };
    return this.coloured.hues;
  }
}

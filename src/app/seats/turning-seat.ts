import type { GameEvent } from "../../game/families.ts";
import { type Tool, type TurningScene, turningScene } from "../../game/scene.ts";
import { puzzleGoal, turningNews } from "../../messages/turning.ts";
import { beyond, coordinates, type Square } from "../../pipes/grid.ts";
import { quartersBetween } from "../../pipes/side.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { TurningGame } from "../../turning/game.ts";
import type { Hint } from "../../turning/hint.ts";
import { type Action, SHIFTS } from "../keys.ts";
import type { Pointing } from "../pointer.ts";
import { turningReadout } from "../readout.ts";
import type { Button, Status } from "../status.ts";
import { PuzzleHelp } from "./puzzle-help.ts";
import { Seat } from "./seat.ts";

const AT_CURSOR: Partial<Record<Action, Tool>> = { use: "turn", turnBack: "back", lock: "lock", source: "source" };
const TOOLS: Partial<Record<Action, Tool>> = { backTool: "back", lockTool: "lock", sourceTool: "source" };

/** A person playing Tap or Net. */
export class TurningSeat extends Seat {
  readonly family = "turning";
  readonly speed = 100;
  readonly holdsTime = false;
  private readonly help = new PuzzleHelp(this.recording, this.services, (square) => {
    this.square = square;
  });
  private tool: Tool = "turn";
  /** The square on which the view draws the board's top left tile. */
  private corner: Square = 0;
  /** Whether the drag under way locks or unlocks. */
  private locking = 0;

  get game(): TurningGame {
    return this.recording.game as TurningGame;
  }

  get par(): number | undefined {
    return this.help.par;
  }

  /** Only the clock moves by itself, and it shows whole seconds. */
  get rest(): number {
    return this.over ? Number.POSITIVE_INFINITY : 1000 * (1 - (secondsOf(this.game.tick) % 1));
  }

  openRound(): void {
    const last = this.recording.round.commands.findLast(({ command }) => "square" in command)?.command;
    this.square = last && "square" in last ? last.square : this.game.source;
    this.announce(`${this.recording.title}. ${puzzleGoal(this.game.board)}`);
    this.help.study();
  }

  protected perform(action: Action): boolean {
    const { mode, grid } = this.game.board;
    const { help } = this;
    const [atCursor, tool, shift] = [AT_CURSOR[action], TOOLS[action], SHIFTS[action]];
    if (atCursor) {
      this.showCursor();
      this.use(atCursor, this.square);
    } else if (tool && (mode === "net" || tool === "back")) this.tool = this.tool === tool ? "turn" : tool;
    else if (shift && grid.wrap) this.corner = beyond(grid, this.corner, this.onBoard(shift));
    else if (action === "undo" || action === "redo") this.command({ type: action });
    else if (action === "hint" && help.advice?.hint) this.follow(help.advice.hint);
    else if (action === "reveal" && help.advice?.shown) help.dismiss();
    else if (action === "hint" || action === "reveal" || (action === "check" && mode === "net")) help.ask(action);
    else return false;
    return true;
  }

  protected press(square: Square, does: Pointing): void {
    if (does === "drag") {
      if (this.game.locked[square] !== this.locking) this.command({ type: "drag", square });
    } else if (does === "other") this.use(this.tool === "back" ? "turn" : "back", square);
    else this.use(does === "lock" ? "lock" : this.tool, square);
  }

  private use(tool: Tool, square: Square): void {
    if (this.help.advice?.shown) {
      this.help.dismiss();
      return;
    }
    this.command({ type: tool, square });
    this.locking = this.game.locked[square];
    if (this.tool === "source") this.tool = "turn";
  }

  private follow({ square, mask }: Hint): void {
    if (this.game.locked[square]) this.command({ type: "lock", square });
    const quarters = quartersBetween(this.game.board.tiles[square], mask) ?? 0;
    for (let left = Math.abs(quarters); left > 0; left--)
      this.command({ type: quarters > 0 ? "turn" : "back", square });
  }

  hear(events: readonly GameEvent[]): void {
    this.help.dismiss();
    this.announce(turningNews(turningScene(this.game), events[events.length - 1], this.par));
  }

  scene(): TurningScene {
    const { game, cursor, tool } = this;
    const { advice } = this.help;
    const shift = coordinates(game.board.grid, this.corner);
    return {
      ...turningScene(game, advice?.shown),
      shift,
      cursor,
      tool,
      hint: advice?.hint,
      mistakes: advice?.mistakes,
    };
  }

  status(): Status {
    const { recording, help } = this;
    return {
      title: recording.title,
      ...turningReadout(turningScene(this.game), help.parLabel),
      prompt: this.prompt(),
      buttons: this.buttons(),
      assisted: recording.assisted,
    };
  }

  private prompt(): string {
    const { game, help, tool } = this;
    if (game.solved) return "Solved!";
    if (help.sentence) return help.sentence;
    if (tool === "lock") return "Pick a tile to lock or unlock it, or drag over many.";
    return tool === "source" ? "Pick the tile that the water should start from." : puzzleGoal(game.board);
  }

  private buttons(): Button[] {
    const { game, tool, help } = this;
    const net: Button[] = [
      { action: "lockTool", label: "Lock", on: tool === "lock" },
      { action: "sourceTool", label: "Source", on: tool === "source" },
      { action: "check", label: "Check" },
    ];
    return [
      { action: "pause", label: "Pause" },
      { action: "undo", label: "Undo", disabled: !game.done },
      { action: "redo", label: "Redo", disabled: !game.undone },
      { action: "backTool", label: "Reverse", on: tool === "back" },
      ...(game.board.mode === "net" ? net : []),
      { action: "hint", label: help.advice?.hint ? "Turn it" : "Hint", main: true },
    ];
  }
}

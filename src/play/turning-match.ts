import { beyond, coordinates, type Square } from "../pipes/grid.ts";
import { quartersBetween } from "../pipes/side.ts";
import { secondsOf } from "../pipes/ticks.ts";
import type { TurningGame } from "../turning/game.ts";
import type { Hint } from "../turning/hint.ts";
import { type Advice, checkAdvice, hintAdvice, revealAdvice, type Solution, solutionOf } from "./adviser.ts";
import type { GameEvent } from "./game.ts";
import { type Action, SHIFTS } from "./keys.ts";
import { Match } from "./match.ts";
import { turningReadout } from "./readout.ts";
import { type Tool, type TurningScene, turningScene } from "./scene.ts";
import type { Button, Pointing, Status } from "./stage.ts";
import { squarePlace } from "./words/names.ts";
import { puzzleGoal, turningNews } from "./words/turning.ts";

const AT_CURSOR: Partial<Record<Action, Tool>> = { use: "turn", turnBack: "back", lock: "lock", source: "source" };
const TOOLS: Partial<Record<Action, Tool>> = { backTool: "back", lockTool: "lock", sourceTool: "source" };

const UNSOLVED = {
  thinking: "Still working out the solution.",
  none: "This board has no solution.",
  unknown: "This board is too hard to solve here, so it has no par and no hints.",
};

/** A person playing Tap or Net. */
export class TurningMatch extends Match {
  readonly speed = 100;
  private solution: Solution | keyof typeof UNSOLVED = "thinking";
  private advice?: Advice;
  private tool: Tool = "turn";
  /** The square on which the view draws the board's top left tile. */
  private corner: Square = 0;
  /** Whether the drag under way locks or unlocks. */
  private locking = 0;

  get game(): TurningGame {
    return this.recording.game as TurningGame;
  }

  get par(): number | undefined {
    return typeof this.solution === "string" ? undefined : this.solution.par;
  }

  /** Only the clock moves by itself, and it shows whole seconds. */
  get rest(): number {
    return this.over ? Number.POSITIVE_INFINITY : 1000 * (1 - (secondsOf(this.game.tick) % 1));
  }

  openRound(): void {
    const last = this.recording.round.commands.findLast(({ command }) => "square" in command)?.command;
    this.square = last && "square" in last ? last.square : this.game.source;
    this.crew.say(`${this.recording.title}. ${puzzleGoal(this.game.board)}`);
    this.crew.errands.run(solutionOf(this.game.start), {
      done: (solution) => this.learn(solution ?? "none"),
      gaveUp: () => this.learn("unknown"),
    });
  }

  private learn(solution: TurningMatch["solution"]): void {
    this.solution = solution;
    this.advice = undefined;
    if (typeof solution === "string") this.crew.say(UNSOLVED[solution]);
  }

  protected perform(action: Action): boolean {
    const { mode, grid } = this.game.board;
    const [atCursor, tool, shift] = [AT_CURSOR[action], TOOLS[action], SHIFTS[action]];
    if (atCursor) {
      this.showCursor();
      this.use(atCursor, this.square);
    } else if (tool && (mode === "net" || tool === "back")) this.tool = this.tool === tool ? "turn" : tool;
    else if (shift && grid.wrap) this.corner = beyond(grid, this.corner, this.onBoard(shift));
    else if (action === "undo" || action === "redo") this.command({ type: action });
    else if (action === "hint" && this.advice?.hint) this.follow(this.advice.hint);
    else if (action === "reveal" && this.advice?.shown) this.advice = undefined;
    else if (action === "hint" || action === "reveal" || (action === "check" && mode === "net")) this.ask(action);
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
    if (this.advice?.shown) {
      this.advice = undefined;
      return;
    }
    this.command({ type: tool, square });
    this.locking = this.game.locked[square];
    if (this.tool === "source") this.tool = "turn";
  }

  restart(): void {
    this.command({ type: "restart" });
  }

  private ask(question: "hint" | "check" | "reveal"): void {
    const { solution, game } = this;
    if (typeof solution === "string") {
      this.advise({ sentence: UNSOLVED[solution] });
      return;
    }
    this.recording.assisted = true;
    if (question === "check") this.advise(checkAdvice(game, solution));
    else if (question === "reveal") this.advise(revealAdvice(solution));
    else {
      this.crew.errands.run(hintAdvice(game, solution, this.crew.viewTurn()), {
        done: (advice) => this.game.board === game.board && this.advise(advice),
        gaveUp: () => this.advise({ sentence: "No hint could be found in time." }),
      });
    }
  }

  private advise(advice: Advice): void {
    this.advice = advice;
    if (advice.hint) this.square = advice.hint.square;
    const place = advice.hint ? `Hint at ${squarePlace(this.game.board.grid, advice.hint.square)}. ` : "";
    this.crew.say(place + advice.sentence);
  }

  private follow({ square, mask }: Hint): void {
    if (this.game.locked[square]) this.command({ type: "lock", square });
    const quarters = quartersBetween(this.game.board.tiles[square], mask) ?? 0;
    for (let left = Math.abs(quarters); left > 0; left--)
      this.command({ type: quarters > 0 ? "turn" : "back", square });
  }

  protected tell(events: readonly GameEvent[]): void {
    this.advice = undefined;
    this.crew.say(turningNews(turningScene(this.game), events[events.length - 1], this.par));
  }

  scene(): TurningScene {
    const { game, cursor, tool, advice } = this;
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
    const { recording, solution } = this;
    return {
      title: recording.title,
      ...turningReadout(turningScene(this.game), String(this.par ?? (solution === "none" ? "none" : "?"))),
      prompt: this.prompt(),
      buttons: this.buttons(),
      assisted: recording.assisted,
    };
  }

  private prompt(): string {
    const { game, solution, tool } = this;
    if (game.solved) return "Solved!";
    if (this.advice) return this.advice.sentence;
    if (solution === "none" || solution === "unknown") return UNSOLVED[solution];
    if (tool === "lock") return "Pick a tile to lock or unlock it, or drag over many.";
    return tool === "source" ? "Pick the tile that the water should start from." : puzzleGoal(game.board);
  }

  private buttons(): Button[] {
    const { game, tool, advice } = this;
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
      { action: "hint", label: advice?.hint ? "Turn it" : "Hint", main: true },
    ];
  }
}

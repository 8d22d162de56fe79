import type { Request } from "../../formats/saves/save.ts";
import type { Command, GameEvent } from "../../game/families.ts";
import type { Recording } from "../../game/recording.ts";
import type { Cursor, Scene } from "../../game/scene.ts";
import { beyond, type Grid, onEdge, type Square } from "../../pipes/grid.ts";
import { type Side, turn } from "../../pipes/side.ts";
import { type Action, MOVES } from "../keys.ts";
import type { Crew, Pointer, Pointing, Stage, Status } from "../stage.ts";

/** A person playing a game: the cursor and the recording that both families share. */
export abstract class Match implements Stage {
  abstract readonly speed: number;
  abstract readonly rest: number;
  /** Where the cursor is, even while it is hidden. */
  square: Square = 0;
  private cursorBy?: Cursor["by"];

  constructor(
    readonly request: Request,
    readonly recording: Recording,
    protected readonly crew: Crew,
  ) {}

  abstract scene(fraction: number): Scene;
  abstract status(): Status;
  protected abstract perform(action: Action): boolean;
  protected abstract press(square: Square, does: Pointing): void;
  protected abstract tell(events: readonly GameEvent[]): void;

  get over(): boolean {
    return this.recording.result.outcome !== "unfinished";
  }

  protected get cursor(): Cursor | undefined {
    return this.cursorBy && !this.over ? { square: this.square, by: this.cursorBy } : undefined;
  }

  advance(ticks: number): void {
    this.report(this.recording.advance(ticks));
  }

  act(action: Action): boolean {
    if (this.over) return false;
    const side = MOVES[action];
    if (!side) return this.perform(action);
    this.move(this.onBoard(side));
    return true;
  }

  point({ square, does }: Pointer): void {
    if (square === undefined) {
      if (this.cursorBy === "pointer") this.cursorBy = undefined;
      return;
    }
    this.square = square;
    this.cursorBy = does === "focus" ? "keys" : "pointer";
    if (does !== "hover" && does !== "focus" && !this.over) this.press(square, does);
  }

  showCursor(): void {
    this.cursorBy = "keys";
  }

  /** The side of the board that the player sees as `side` of the screen. */
  protected onBoard(side: Side): Side {
    return turn(side, -this.crew.viewTurn());
  }

  protected command(command: Command): void {
    this.report(this.recording.apply(command));
  }

  private move(side: Side): void {
    const { board } = this.recording.round;
    const grid: Grid = board.grid;
    const wraps = board.mode === "net" && grid.wrap;
    if (wraps || !onEdge(grid, this.square, side)) this.square = beyond(grid, this.square, side);
    this.showCursor();
  }

  private report(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    this.tell(events);
    this.crew.emit(events);
  }
}

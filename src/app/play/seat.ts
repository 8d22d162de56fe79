import type { Request } from "../../formats/saves/save.ts";
import type { Command, GameEvent } from "../../game/families.ts";
import type { Recording } from "../../game/recording.ts";
import type { Cursor, Scene } from "../../game/scene.ts";
import { beyond, onEdge, type Square } from "../../pipes/grid.ts";
import { type Side, turn } from "../../pipes/side.ts";
import { type Action, MOVES } from "../controls/keys.ts";
import type { Pointer, Pointing } from "../controls/pointer.ts";
import type { Services } from "../services/services.ts";
import type { Status } from "./status.ts";

/** The game that a seat is playing. */
export interface Played {
  readonly request: Request;
  readonly recording: Recording;
  send(command: Command): void;
}

/** One player's cursor and controls. It turns actions into commands, and the game into what that player sees. */
export abstract class Seat {
  /** Per cent of real time. */
  abstract readonly speed: number;
  /** Milliseconds until time alone changes what this player sees. */
  abstract readonly rest: number;
  /** Whether the game must stand still for this player. */
  abstract readonly holdsTime: boolean;
  /** Where the cursor is, even while it is hidden. */
  square: Square = 0;
  private cursorBy?: Cursor["by"];

  constructor(
    protected readonly played: Played,
    protected readonly services: Services,
  ) {}

  /** Gets ready for the round that the recording has reached. */
  abstract openRound(): void;
  /** Follows what has just happened in the game, whoever caused it. */
  abstract hear(events: readonly GameEvent[]): void;
  abstract scene(fraction: number): Scene;
  abstract status(): Status;
  protected abstract perform(action: Action): boolean;
  protected abstract press(square: Square, does: Pointing, pointer: Pointer): void;

  protected get recording(): Recording {
    return this.played.recording;
  }

  protected get over(): boolean {
    return this.recording.over;
  }

  protected get cursor(): Cursor | undefined {
    return this.cursorBy && !this.over ? { square: this.square, by: this.cursorBy } : undefined;
  }

  /** Ticks until this seat makes a move by itself, which only a bot does. */
  get dueIn(): number {
    return Number.POSITIVE_INFINITY;
  }

  /** Lets a bot act, now that time has passed. */
  playOn(): void {}

  /** Returns whether the action meant anything here. */
  act(action: Action): boolean {
    if (this.over) return false;
    const side = MOVES[action];
    if (!side) return this.perform(action);
    this.move(this.onBoard(side));
    this.showCursor();
    return true;
  }

  point(pointer: Pointer): void {
    const { square, does } = pointer;
    if (square === undefined) {
      if (this.cursorBy === "pointer") this.cursorBy = undefined;
      return;
    }
    this.square = square;
    this.cursorBy = does === "focus" ? "keys" : "pointer";
    if (does !== "hover" && does !== "focus" && !this.over) this.press(square, does, pointer);
  }

  showCursor(): void {
    this.cursorBy = "keys";
  }

  /** The side of the board that the player sees as `side` of the screen. */
  protected onBoard(side: Side): Side {
    return turn(side, -this.services.faceState.viewTurn);
  }

  protected command(command: Command): void {
    this.played.send(command);
  }

  /** Tells a screen reader. */
  protected announce(text: string): void {
    this.services.outbox.announce(text);
  }

  protected move(side: Side): void {
    const { grid } = this.recording.round.board;
    if (!onEdge(grid, this.square, side)) this.square = beyond(grid, this.square, side);
  }
}

import type { Request } from "../../catalog/request.ts";
import type { Command, GameEvent } from "../../game/families.ts";
import type { Match } from "../../game/match.ts";
import { type Cursor, layingIn, type Scene } from "../../game/scene.ts";
import { refusalAt } from "../../laying/game.ts";
import type { LayingGame } from "../../laying/state.ts";
import { beyond, NOWHERE, neighbour, onEdge, type Square } from "../../pipes/grid.ts";
import { type Side, turn } from "../../pipes/side.ts";
import { type Action, MOVES } from "../controls/keys.ts";
import type { PadFamily } from "../controls/pad.ts";
import type { Pointer } from "../controls/pointer.ts";
import type { Encore } from "../services/clock.ts";
import type { Services } from "../services/services.ts";
import type { Lineup } from "./lineup.ts";
import type { Status } from "./status.ts";

/** There is none of this online. */
export const HELP_ACTIONS: readonly Action[] = ["hint", "check", "reveal"];

/** The game that a seat is playing. */
export interface Played {
  readonly request: Request;
  readonly match: Match;
  readonly lineup: Lineup;
  /** Of any seat that shows one. */
  cursorOf(seat: number): Cursor | undefined;
}

/** The session adds the rest, which is the same for every kind of seat. */
export type SeatStatus = Omit<Status, "title" | "assisted">;

/** What hurries a game on: releasing the water, and after that running it fast. */
export function hurrying({ phase }: LayingGame): Command {
  return { type: phase === "waiting" ? "release" : "fast" };
}

/** The square that the water will enter first, where a cursor starts. */
export function openingSquare({ grid, head }: Pick<LayingGame, "grid" | "head">): Square {
  const ahead = neighbour(grid, head.square, head.exit);
  return ahead === NOWHERE ? head.square : ahead;
}

/** Where the line can be carried on: the square that it runs into, or its last pipe if nothing can be laid there. */
function lineEndOf(scene: Scene): Square | undefined {
  const laying = layingIn(scene);
  if (!laying) return undefined;
  const { square, from } = laying.outlook.stop;
  const refusal = square === NOWHERE ? "outside" : refusalAt(laying.game, square);
  return !refusal || refusal === "busy" ? square : from.square;
}

/** A person at this machine. It turns their actions into commands, and the match into what they see and hear. */
export abstract class Seat {
  /** Which table says what a gamepad's buttons do. */
  abstract readonly pad: PadFamily;
  /** The help that the pause menu offers for it. */
  readonly extras: readonly Action[] = [];
  /** Where the cursor is, even while it is hidden. */
  square: Square = 0;
  /** What there is still to watch once the game is over. */
  encore?: Encore;
  private cursorBy?: Cursor["by"];

  constructor(
    protected readonly played: Played,
    protected readonly services: Services,
    /** Their seat in the match. Someone who only watches has none. */
    readonly number: number | undefined,
  ) {}

  /** Gets ready for the round that the match has reached. */
  abstract openRound(): void;
  /** Follows what has just happened in the game, whoever caused it. */
  abstract hear(events: readonly GameEvent[]): void;
  abstract scene(fraction: number): Scene;
  abstract status(): SeatStatus;
  protected abstract perform(action: Action): boolean;
  protected abstract press(square: Square, pointer: Pointer): void;

  protected get match(): Match {
    return this.played.match;
  }

  protected get over(): boolean {
    return this.match.over;
  }

  /** Milliseconds until time alone changes what this player sees. */
  get idleFor(): number {
    return this.over ? Number.POSITIVE_INFINITY : 0;
  }

  /** Whether the game must stand still for this player. */
  get holdsTime(): boolean {
    return false;
  }

  /** What the round that has just ended has earned, if it gives stars. */
  get stars(): number | undefined {
    return undefined;
  }

  /** The fewest moves that solve a puzzle, once that is known. */
  get par(): number | undefined {
    return undefined;
  }

  get cursor(): Cursor | undefined {
    return this.cursorBy && !this.over ? { square: this.square, by: this.cursorBy } : undefined;
  }

  /** Returns whether the action meant anything here. */
  act(action: Action): boolean {
    if (this.over || (this.played.request.kind === "online" && HELP_ACTIONS.includes(action))) return false;
    const side = MOVES[action];
    if (side) this.move(this.onBoard(side));
    else if (action === "lineEnd") this.square = lineEndOf(this.scene(0)) ?? this.square;
    else return this.perform(action);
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
    if (does !== "hover" && does !== "focus" && !this.over) this.press(square, pointer);
  }

  showCursor(): void {
    this.cursorBy = "keys";
  }

  /** The side of the board that the player sees as `side` of the screen. */
  protected onBoard(side: Side): Side {
    return turn(side, -this.services.faceState.viewTurn);
  }

  protected command(command: Command): void {
    if (this.number !== undefined) this.played.lineup.drive.send(this.number, command);
  }

  /** Tells a screen reader. */
  protected announce(text: string): void {
    this.services.outbox.announce(text);
  }

  protected move(side: Side): void {
    const { grid } = this.match.start.board;
    if (!onEdge(grid, this.square, side)) this.square = beyond(grid, this.square, side);
  }
}

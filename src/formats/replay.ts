import type { LayingCommand } from "../laying/state.ts";
import type { TurningCommand } from "../turning/game.ts";
import type { Board } from "./boards.ts";
import type { Mode } from "./options.ts";

export type Command = LayingCommand | TurningCommand;

/** A command, and the tick of its round on which it was given. */
export interface Timed {
  readonly tick: number;
  readonly command: Command;
}

/** One board, from its start to wherever play stopped. A Rush run has a round per level; other games have one. */
export interface Round {
  readonly board: Board;
  /** The dealer's seed. Zero in a puzzle. */
  readonly deal: number;
  readonly commands: readonly Timed[];
  readonly ticks: number;
}

export interface Result {
  /** How the last round stands. */
  readonly outcome: "won" | "lost" | "unfinished";
  /** Points in a laying game, moves in a puzzle. */
  readonly score: number;
  /** The length of all rounds together. */
  readonly ticks: number;
}

export interface Replay {
  readonly mode: Mode;
  readonly title: string;
  /** The first round's level number. */
  readonly level: number;
  readonly assisted: boolean;
  readonly rounds: readonly Round[];
  readonly result: Result;
}

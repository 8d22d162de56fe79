import type { Deal } from "../laying/dealer.ts";
import type { Winner } from "../laying/pair.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Outcome } from "../pipes/outcome.ts";

export interface Result {
  /** Only those who play against each other can draw. */
  readonly outcome: "won" | "lost" | "drawn" | "unfinished";
  /** Points in a laying game, moves in a puzzle. */
  readonly score: number;
  readonly ticks: number;
}

/** How a kind of command is written down. Released replays depend on every letter. */
export interface CommandForm {
  readonly letter: string;
  readonly onSquare?: boolean;
  /** Its other fields, besides the `seat` that any command may have. Once released, only the last list may grow. */
  readonly details?: readonly Detail[];
}

/** A field of a command, such as a queue or a side. */
interface Detail {
  readonly field: string;
  /** All that it may be. */
  readonly values: readonly unknown[];
  /** Whether a command may leave it out, to mean the first value. */
  readonly optional?: boolean;
}

/** A family of games. Timelines, matches, verifying, saving and links know no more of a game than this. */
export interface Rules<Board, Game, Command, Event, Scene> {
  /** The commands that it takes, by type. */
  readonly commands: Readonly<Record<string, CommandForm>>;
  /** Whether pieces are dealt, so that a start needs a dealer's seed. */
  readonly deals: boolean;
  /** Whether the better of two results is the one with more points or less time. */
  readonly rankedBy: "points" | "time";
  /** How many players a board is for. */
  seats(board: Board): number;
  start(board: Board, deal: Deal): Game;
  /** A command that makes no sense now returns the very same game. */
  apply(game: Game, command: Command): Outcome<Game, Event>;
  advance(game: Game, ticks: number): Outcome<Game, Event>;
  /** The game with other pieces to come after its queues. Only a family that deals has this. */
  reshuffle?(game: Game, seed: number): Game;
  /** How it stands for a seat. With no seat, how it stands as a whole, which in a contest is the winner's result. */
  result(game: Game, seat?: number): Result;
  /** How far along a puzzle is, from 0 to 1. It tells nothing of where the pieces lie, so a rival may be shown it. */
  progress?(game: Game): number;
  /** A seat's board as it now lies. */
  board(game: Game, seat: number): Board;
  /** The game that a seat plays against the water, with its own queue. It costs far less than a view. */
  laying?(game: Game, seat: number): LayingGame;
  /** What a seat sees, its own board first, `fraction` of the way to the next tick. An onlooker sees the seats in order. */
  view(game: Game, seat?: number, fraction?: number): Scene;
}

/** What every puzzle's rules have in common. */
export const PUZZLE = {
  deals: false,
  rankedBy: "time",
  seats: () => 1,
  result({ solved, moves, tick }: { readonly solved: boolean; readonly moves: number; readonly tick: number }): Result {
    return { outcome: solved ? "won" : "unfinished", score: moves, ticks: tick };
  },
} as const;

/** The field by which a puzzle's command joins the move before it, to be undone with it. */
export const MORE: Detail = { field: "more", values: [false, true], optional: true };

/** The result of a game that one seat wins, for a seat or for none. */
export function contestResult(
  winner: Winner | undefined,
  seat: number | undefined,
  scoreFor: (seat: number) => number,
  ticks: number,
): Result {
  const own = seat ?? (typeof winner === "number" ? winner : 0);
  const outcome =
    winner === undefined ? "unfinished" : winner === "neither" ? "drawn" : winner === own ? "won" : "lost";
  return { outcome, score: scoreFor(own), ticks };
}

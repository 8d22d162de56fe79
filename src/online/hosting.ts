// What a room needs of the server that runs it, and what it offers in return.

import type { Replay } from "../game/replay.ts";
import type { Choice, Contestant, FinalPlace, RatingChange, ToClient } from "./messages.ts";

/** Call a room's `beat` this often, in milliseconds. Each beat seals some ticks. */
export const BEAT = 100;

export interface RoomSetup {
  readonly name: string;
  /** A quick room has no host, seats only the players `invited`, and starts its first duel by itself. */
  readonly kind: "friends" | "quick";
  readonly seats?: number;
  readonly invited?: readonly string[];
}

export interface RoomServer {
  /** Shared by all its rooms. */
  readonly bots: BotPool;
  /** Milliseconds, on a clock that never goes back. */
  now(): number;
  /** A whole number from 0 to `limit` - 1, from the platform's secure generator. */
  below(limit: number): number;
  /** The result is announced only once `done` is called. With no receipt, the game is void. A pending one may be followed by another. */
  store(game: FinishedGame, done: (receipt?: Receipt) => void): void;
  /** For a player who comes back to a game that the room no longer has. */
  wasStored(game: string, done: (stored: boolean) => void): void;
}

/** A connection, as the server vouches for it. */
export interface Peer {
  /** The player's id, which is not their token. */
  readonly player: string;
  readonly program: boolean;
  /** The name that they must go by, if the operator has given them one. */
  readonly name?: string;
  /** The room's link as this peer can pass it on, and whether only the server's own machine can open it. */
  readonly invitation: string;
  readonly local: boolean;
  send(message: ToClient): void;
  close(): void;
}

/** The room's end of a connection. */
export interface Port {
  /** Takes anything at all. */
  receive(data: unknown): void;
  closed(): void;
}

export interface FinishedGame {
  /** It cannot be guessed. */
  readonly id: string;
  readonly kind: RoomSetup["kind"];
  readonly choice: Choice;
  /** In the order of the seats. A bot has no `player`. */
  readonly seats: readonly (Pick<Contestant, "kind"> & FinalPlace & { readonly player?: string })[];
  /** Of a race, the winner's. */
  readonly replay: Replay;
}

export interface Receipt {
  readonly pending?: boolean;
  /** For each seat, if the game was rated. */
  readonly ratings?: RatingChange[];
}

/** A room's bots think on the thread that keeps every room's time, so a server lets only so many play at once. */
export class BotPool {
  constructor(private free: number) {}

  has(count: number): boolean {
    return count <= this.free;
  }

  take(count: number): void {
    this.free -= count;
  }

  giveBack(count: number): void {
    this.free += count;
  }
}

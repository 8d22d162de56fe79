import type { Passage } from "../laying/flow.ts";
import type { Tiles } from "../turning/board.ts";
import { type Game, isLevel, layingGameOf } from "./families.ts";
import { Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";
import type { Result } from "./rules.ts";
import { playOut } from "./verify.ts";

/** What a racer may know of a ghost at one moment. Nothing in it tells how a puzzle's tiles lie. */
export interface GhostView {
  /** Whether it has played all that it did, in this round and any after. */
  readonly done: boolean;
  readonly score: number;
  /** Where its water has been, on the board being raced. */
  readonly line?: readonly Passage[];
  /** How much of a puzzle it has put right, from 0 to 1. */
  readonly progress?: number;
}

/** A recorded game, played again in step with a live one. */
export class Ghost {
  /** Worked out from the commands, whatever the replay claims. */
  readonly result: Result;
  /** How many rounds count: a run ends at the first that was not won. */
  private readonly rounds: number;
  private readonly playback: Playback;
  private readonly puzzle?: { readonly first: Tiles; readonly last: Tiles };
  private measured?: { readonly tiles: Tiles; readonly progress: number };

  constructor(replay: Replay) {
    ({ result: this.result, rounds: this.rounds } = playOut(replay));
    this.playback = new Playback({ ...replay, rounds: replay.rounds.slice(0, this.rounds) });
    const first = this.tilesOf(this.playback.game);
    if (!first) return;
    this.playback.seek(this.playback.length);
    this.puzzle = { first, last: this.tilesOf(this.playback.game) ?? first };
  }

  /** The ghost so many ticks into a round, counting rounds from 0. */
  at(round: number, tick: number): GhostView {
    const { playback, rounds } = this;
    const [position, end] = [playback.positionAt(round, tick), playback.positionAt(rounds, 0)];
    if (position < playback.position) playback.seek(position);
    else playback.advance(position - playback.position);
    const { game, score } = playback;
    const line = round < rounds ? layingGameOf(game)?.filled.slice(1) : undefined;
    return { done: position === end, score, line, progress: this.progressOf(game) };
  }

  private tilesOf(game: Game): Tiles | undefined {
    const board = this.playback.rules.board(game);
    return isLevel(board) ? undefined : board.tiles;
  }

  /** Of the tiles that it had to turn, the share that lie as it left them. */
  private progressOf(game: Game): number | undefined {
    const tiles = this.puzzle && this.tilesOf(game);
    if (!this.puzzle || !tiles) return undefined;
    if (this.measured?.tiles !== tiles) {
      const { first, last } = this.puzzle;
      const wrongIn = (lying: Tiles) => lying.reduce((count, mask, square) => count + Number(mask !== last[square]), 0);
      this.measured = { tiles, progress: Math.max(0, 1 - wrongIn(tiles) / Math.max(1, wrongIn(first))) };
    }
    return this.measured.progress;
  }
}

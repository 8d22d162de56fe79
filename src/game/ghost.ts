import type { Passage } from "../laying/flow.ts";
import type { Tiles } from "../turning/board.ts";
import { isLevel, isTurning } from "./families.ts";
import { Loop } from "./loop.ts";
import { Match, playOut } from "./match.ts";
import { recorded } from "./programs.ts";
import type { Replay, Round } from "./replay.ts";
import type { Result } from "./rules.ts";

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
  /** Those that count: a run ends at the first that was not won. */
  private readonly rounds: readonly Round[];
  private match: Match;
  private loop: Loop;
  private readonly puzzle?: { readonly first: Tiles; readonly last: Tiles };
  private measured?: { readonly tiles: Tiles; readonly progress: number };

  constructor(private readonly replay: Replay) {
    const whole = playOut(replay);
    this.result = whole.result(0);
    this.rounds = replay.rounds.slice(0, whole.roundIndex + 1);
    [this.match, this.loop] = this.opened(0);
    const first = tilesOn(this.match);
    if (first) this.puzzle = { first, last: tilesOn(whole) ?? first };
  }

  /** The ghost so many ticks into a round, counting rounds from 0. */
  at(round: number, tick: number): GhostView {
    const index = Math.min(round, this.rounds.length - 1);
    const { ticks } = this.rounds[index];
    const until = round > index ? ticks : Math.min(tick, ticks);
    if (index !== this.match.roundIndex || until < this.match.game.tick) [this.match, this.loop] = this.opened(index);
    const { match, loop } = this;
    loop.advance(until - match.game.tick);
    return {
      done: index === this.rounds.length - 1 && until === ticks,
      score: match.result(0).score,
      line: round > index ? undefined : match.laying(0)?.filled.slice(1),
      progress: this.progress(),
    };
  }

  /** The match as a round begins, and the loop that plays that round. */
  private opened(index: number): [Match, Loop] {
    const rounds = [...this.rounds.slice(0, index), { ...this.rounds[index], commands: [], ticks: 0 }];
    const match = Match.from({ ...this.replay, rounds });
    return [match, new Loop(match, [recorded(this.rounds[index].commands)])];
  }

  /** Of the squares that it had to change, the share that lie as it left them. */
  private progress(): number | undefined {
    const tiles = this.puzzle && tilesOn(this.match);
    if (!this.puzzle || !tiles) return undefined;
    if (this.measured?.tiles !== tiles) {
      const { first, last } = this.puzzle;
      const wrongIn = (lying: Tiles) => lying.reduce((count, mask, square) => count + Number(mask !== last[square]), 0);
      this.measured = { tiles, progress: Math.max(0, 1 - wrongIn(tiles) / Math.max(1, wrongIn(first))) };
    }
    return this.measured.progress;
  }
}

function tilesOn({ rules, game }: Match): Tiles | undefined {
  const board = rules.board(game, 0);
  if (isLevel(board)) return undefined;
  return isTurning(board) ? board.tiles : Uint8Array.from(board.pieces, ({ mask }) => mask);
}

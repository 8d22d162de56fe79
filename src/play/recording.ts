import type { Board } from "../formats/boards.ts";
import type { Command, Replay, Result, Round, Timed } from "../formats/replay.ts";
import type { Mask } from "../pipes/side.ts";
import { advance, apply, type Game, type GameEvent, isLaying, resultOf, start } from "./game.ts";

/** A game that writes itself down as it is played. Players, the bot and Continue all go through here. */
export class Recording {
  game: Game;
  assisted = false;
  /** The pieces laid in this round, for a coach who was not there to see them. */
  laid: Mask[] = [];
  private board: Board;
  private deal: number;
  private commands: Timed[] = [];
  private readonly earlier: Round[] = [];
  private banked = { score: 0, ticks: 0 };

  constructor(
    readonly title: string,
    /** The first round's level number. */
    private readonly firstLevel: number,
    board: Board,
    deal: number,
  ) {
    this.board = board;
    this.deal = deal;
    this.game = start(board, deal);
  }

  /** Plays a replay through from its commands alone, ready to carry on from its end. */
  static from({ title, level, rounds, assisted }: Replay): Recording {
    const recording = new Recording(title, level, rounds[0].board, rounds[0].deal);
    recording.assisted = assisted;
    for (const [index, { board, deal, commands, ticks }] of rounds.entries()) {
      if (index > 0) recording.nextRound(board, deal);
      for (const { tick, command } of commands) {
        recording.advance(tick - recording.game.tick);
        recording.apply(command);
      }
      recording.advance(ticks - recording.game.tick);
    }
    return recording;
  }

  /** The level number of the round being played. */
  get level(): number {
    return this.firstLevel + this.earlier.length;
  }

  get round(): Round {
    return { board: this.board, deal: this.deal, commands: this.commands, ticks: this.game.tick };
  }

  /** Whether the player has done anything that it would be a pity to lose. */
  get begun(): boolean {
    return this.commands.length + this.earlier.length > 0;
  }

  get result(): Result {
    const { outcome, score, ticks } = resultOf(this.game);
    return { outcome, score: this.banked.score + score, ticks: this.banked.ticks + ticks };
  }

  apply(command: Command): readonly GameEvent[] {
    const { game, events } = apply(this.game, command);
    if (game !== this.game) this.commands.push({ tick: this.game.tick, command });
    if (isLaying(this.game) && events[0]?.type === "laid") this.laid.push(this.game.queue[0]);
    this.game = game;
    return events;
  }

  advance(ticks: number): readonly GameEvent[] {
    const { game, events } = advance(this.game, ticks);
    this.game = game;
    return events;
  }

  nextRound(board: Board, deal: number): void {
    this.banked = this.result;
    this.earlier.push(this.round);
    this.board = board;
    this.deal = deal;
    this.commands = [];
    this.laid = [];
    this.game = start(board, deal);
  }

  replay(): Replay {
    const { title, assisted, result, round } = this;
    const rounds = [...this.earlier, { ...round, commands: [...round.commands] }];
    return { mode: rounds[0].board.mode, title, level: this.firstLevel, assisted, rounds, result };
  }
}

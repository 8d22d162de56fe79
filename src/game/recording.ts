import { type AnyRules, type Command, type Game, type GameEvent, rulesOf } from "./families.ts";
import { levelAfter, type Replay, type Round, type Start, startGame, type Timed } from "./replay.ts";
import type { Result } from "./rules.ts";

/** A game that writes itself down as it is played. Players, the bot and Continue all go through here. */
export class Recording {
  game: Game;
  assisted = false;
  /** The slowest speed at which any time has passed, in per cent. */
  speed?: number;
  private commands: Timed[] = [];
  private readonly earlier: Round[] = [];
  private banked = { score: 0, ticks: 0 };

  constructor(
    readonly title: string,
    /** The first round's level number. */
    private readonly firstLevel: number,
    private start: Start,
  ) {
    this.game = startGame(start);
  }

  /** Plays a replay through from its commands alone, ready to carry on from its end. */
  static from({ title, level, rounds, assisted, speed = 100 }: Replay): Recording {
    const recording = new Recording(title, level, rounds[0]);
    recording.assisted = assisted;
    recording.speed = speed;
    for (const [index, round] of rounds.entries()) {
      if (index > 0) recording.nextRound(round);
      for (const { tick, command } of round.commands) {
        recording.advance(tick - recording.game.tick);
        recording.apply(command);
      }
      recording.advance(round.ticks - recording.game.tick);
    }
    return recording;
  }

  get rules(): AnyRules {
    return rulesOf(this.start.board.mode);
  }

  /** The level number of the round being played. */
  get level(): number {
    return levelAfter(this.firstLevel, [...this.earlier, this.start]);
  }

  /** How many rounds came before the one being played. */
  get roundIndex(): number {
    return this.earlier.length;
  }

  get round(): Round {
    const { board, deal, untimed } = this.start;
    return { board, deal, ...(untimed && { untimed }), commands: this.commands, ticks: this.game.tick };
  }

  /** Whether the player has done anything that it would be a pity to lose. */
  get begun(): boolean {
    return this.commands.length + this.earlier.length > 0;
  }

  /** Whether the round being played has ended. */
  get over(): boolean {
    return this.rules.result(this.game).outcome !== "unfinished";
  }

  get result(): Result {
    const { outcome, score, ticks } = this.rules.result(this.game);
    return { outcome, score: this.banked.score + score, ticks: this.banked.ticks + ticks };
  }

  /** A command of another family, like any that makes no sense now, changes nothing and is not written down. */
  apply(command: Command): readonly GameEvent[] {
    if (!Object.hasOwn(this.rules.commands, command.type)) return [];
    const { game, events } = this.rules.apply(this.game, command);
    if (game !== this.game) this.commands.push({ tick: this.game.tick, command });
    this.game = game;
    return events;
  }

  advance(ticks: number): readonly GameEvent[] {
    const { game, events } = this.rules.advance(this.game, ticks);
    this.game = game;
    return events;
  }

  nextRound(start: Start): void {
    this.banked = this.result;
    this.earlier.push(this.round);
    this.start = start;
    this.commands = [];
    this.game = startGame(start);
  }

  replay(): Replay {
    const { title, assisted, result, round, speed = 100 } = this;
    const rounds = [...this.earlier, { ...round, commands: [...round.commands] }];
    return {
      mode: rounds[0].board.mode,
      title,
      level: this.firstLevel,
      assisted,
      ...(speed !== 100 && { speed }),
      rounds,
      result,
    };
  }
}

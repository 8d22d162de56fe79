import type { LayingGame } from "../laying/state.ts";
import type { AnyGame, AnyRules, Command, GameEvent } from "./families.ts";
import { isLevel } from "./families.ts";
import { isAssisted, levelAfter, type Replay, type Round, type Start, type Timed } from "./replay.ts";
import type { Result } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { Timeline } from "./timeline.ts";

/** What a replay says of a match besides its play. The match carries it, and never reads it. */
export type Heading = Pick<Replay, "title" | "level" | "request">;

/** Told after every change to a match, with whatever happened in it for the first time. */
export type Watcher = (events: readonly GameEvent[]) => void;

/** A whole game, a timeline to each round. The faces, the library, the bots and the server all play through one. */
export class Match {
  /** Of the round being played. */
  timeline: Timeline;
  private earlier: readonly Round[] = [];
  private banked = { score: 0, ticks: 0 };
  private helped = false;
  /** The slowest speed at which any time has passed, in per cent. */
  private speed?: number;
  private watchers: readonly Watcher[] = [];

  /** It stands at tick 0, with any `commands` still to come. */
  constructor(
    readonly heading: Heading,
    start: Start,
    commands?: readonly Timed[],
  ) {
    this.timeline = new Timeline(start, commands);
  }

  /** Plays a replay through from its commands alone, ready to carry on from its end. */
  static from({ title, level, request, rounds, assisted, speed = 100 }: Replay): Match {
    const [first, ...later] = rounds;
    const match = new Match({ title, level, request }, first, first.commands);
    match.helped = assisted;
    match.speed = speed;
    match.timeline.seek(first.ticks);
    for (const round of later) match.playRound(round);
    return match;
  }

  get rules(): AnyRules {
    return this.timeline.rules;
  }

  get game(): AnyGame {
    return this.timeline.game;
  }

  /** How the round being played began. */
  get start(): Start {
    return this.timeline.start;
  }

  get seats(): number {
    return this.rules.seats(this.start.board);
  }

  /** The level number of the round being played. */
  get level(): number {
    return levelAfter(this.heading.level, [...this.earlier, this.start]);
  }

  /** How many rounds came before the one being played. */
  get roundIndex(): number {
    return this.earlier.length;
  }

  /** Whether anything has been done that it would be a pity to lose. */
  get begun(): boolean {
    return this.timeline.taken + this.earlier.length > 0;
  }

  /** Whether the round being played has ended. */
  get over(): boolean {
    return this.rules.result(this.game).outcome !== "unfinished";
  }

  get assisted(): boolean {
    return isAssisted({ assisted: this.helped, speed: this.speed, rounds: [...this.earlier, this.start] });
  }

  /** A copy of a puzzle in hand, on paper or in the editor, can be studied with its clock stopped. */
  get copyIsHelp(): boolean {
    return !this.over && !this.assisted && !isLevel(this.start.board);
  }

  /** Over all its rounds. */
  result(seat?: number): Result {
    const { outcome, score, ticks } = this.rules.result(this.game, seat);
    return { outcome, score: this.banked.score + score, ticks: this.banked.ticks + ticks };
  }

  view(seat?: number, fraction = 0): Scene {
    return this.rules.view(this.game, seat, fraction);
  }

  /** The game that a seat plays against the water. A puzzle has none. */
  laying(seat = 0): LayingGame | undefined {
    return this.rules.laying?.(this.game, seat);
  }

  watch(watcher: Watcher): void {
    this.watchers = [...this.watchers, watcher];
  }

  /** A command of another family, like any that makes no sense now, changes nothing and is not written down. */
  apply(command: Command): readonly GameEvent[] {
    return this.tell(Object.hasOwn(this.rules.commands, command.type) ? this.timeline.apply(command) : []);
  }

  advance(ticks: number): readonly GameEvent[] {
    return this.tell(this.timeline.advance(ticks));
  }

  /** Puts on record that a player has been shown or told something that the game does not show everyone. */
  noteHelp(): void {
    this.helped = true;
    this.tell([]);
  }

  noteSpeed(percent: number): void {
    this.speed = Math.min(this.speed ?? percent, percent);
  }

  nextRound(start: Start, commands?: readonly Timed[]): void {
    this.banked = this.result();
    this.earlier = [...this.earlier, this.timeline.round()];
    this.timeline = new Timeline(start, commands);
  }

  /** Goes on through the whole of a recorded round. */
  playRound(round: Round): void {
    this.nextRound(round, round.commands);
    this.timeline.seek(round.ticks);
  }

  /** A copy that goes its own way, and that nobody watches. */
  clone(): Match {
    return Object.assign(Object.create(Match.prototype), this, { timeline: this.timeline.clone(), watchers: [] });
  }

  replay(): Replay {
    const { heading, assisted, speed = 100 } = this;
    const rounds = [...this.earlier, this.timeline.round()];
    const played = { mode: rounds[0].board.mode, assisted, rounds, result: this.result(0) };
    return { ...heading, ...played, ...(speed !== 100 && { speed }) };
  }

  protected tell(events: readonly GameEvent[]): readonly GameEvent[] {
    for (const watcher of this.watchers) watcher(events);
    return events;
  }
}

/** Plays a replay as far as it counts: a run stops at a round that was not won, whatever follows it. */
export function playOut(replay: Replay): Match {
  const [first, ...later] = replay.rounds;
  const match = Match.from({ ...replay, rounds: [first] });
  for (const round of later) if (match.result(0).outcome === "won") match.playRound(round);
  return match;
}

/** What really comes of a replay, and whether that is all of it and what it claims. */
export function verifyReplay(replay: Replay): { result: Result; matches: boolean } {
  const match = playOut(replay);
  const result = match.result(0);
  const { outcome, score, ticks } = replay.result;
  const asClaimed = outcome === result.outcome && score === result.score && ticks === result.ticks;
  return { result, matches: asClaimed && match.roundIndex === replay.rounds.length - 1 };
}

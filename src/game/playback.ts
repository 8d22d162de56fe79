import { clamp } from "../pipes/clamp.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import type { Command } from "./families.ts";
import { type AnyRules, type Game, type GameEvent, rulesOf } from "./families.ts";
import { levelAfter, type Replay, startGame } from "./replay.ts";

/** After each round, to take in how it ended. */
const REST = TICKS_PER_SECOND;
/** A seek replays at most this many cues from a place already passed. */
const CUES_PER_BOOKMARK = 128;

/** Something to do at a position: give a command, or else start the next round. */
interface Cue {
  readonly position: number;
  readonly command?: Command;
}

/** Where a playback stands. Games never change, so keeping one is all that it takes to come back. */
interface Place {
  readonly game: Game;
  readonly round: number;
  /** The score of the rounds before. */
  readonly banked: number;
  readonly position: number;
  /** How many cues have been acted on. */
  readonly cued: number;
}

/** A replay being watched. Positions are ticks from its start, across all its rounds. */
export class Playback {
  readonly length: number;
  private readonly cues: Cue[] = [];
  /** The position at which each round's play stops and its rest begins. */
  private readonly ends: number[] = [];
  private readonly bookmarks: Place[];
  private place: Place;

  constructor(private readonly replay: Replay) {
    let opening = 0;
    for (const { commands, ticks } of replay.rounds) {
      if (opening > 0) this.cues.push({ position: opening });
      for (const { tick, command } of commands) this.cues.push({ position: opening + tick, command });
      this.ends.push(opening + ticks);
      opening += ticks + REST;
    }
    this.length = opening;
    this.place = { game: this.startOf(0), round: 0, banked: 0, position: 0, cued: 0 };
    this.bookmarks = [this.place];
  }

  get game(): Game {
    return this.place.game;
  }

  get rules(): AnyRules {
    return rulesOf(this.replay.rounds[this.place.round].board.mode);
  }

  get level(): number {
    return levelAfter(this.replay.level, this.replay.rounds.slice(0, this.place.round + 1));
  }

  /** Of the whole run so far. */
  get score(): number {
    return this.place.banked + this.rules.result(this.game).score;
  }

  get position(): number {
    return this.place.position;
  }

  /** The position so many ticks into a round, or where its play stops if that is sooner. Past the last round, its end. */
  positionAt(round: number, tick: number): number {
    const { ends, replay } = this;
    if (round >= ends.length) return ends[ends.length - 1];
    return ends[round] - Math.max(0, replay.rounds[round].ticks - tick);
  }

  advance(ticks: number): GameEvent[] {
    const position = this.within(this.position + ticks);
    return position > this.position ? this.run(this.cuesBy(position), position) : [];
  }

  seek(wanted: number): void {
    const position = this.within(wanted);
    this.jump(position > 0 ? this.cuesBy(position) : 0, position);
  }

  /** Goes on to just after the next command, or to the end. */
  step(): GameEvent[] {
    const next = this.cues.findIndex(({ command }, index) => command && index >= this.place.cued);
    return next < 0 ? this.run(this.cues.length, this.length) : this.run(next + 1, this.cues[next].position);
  }

  /** Goes back to just after the command before this moment, or to the start. */
  stepBack(): void {
    const { cued } = this.place;
    const before = this.cues[cued - 1]?.position === this.position ? cued - 1 : cued;
    const last = this.cues.findLastIndex(({ command }, index) => command && index < before);
    this.jump(last + 1, this.cues[last]?.position ?? 0);
  }

  private startOf(round: number): Game {
    return startGame(this.replay.rounds[round]);
  }

  private within(position: number): number {
    return clamp(Math.round(position), 0, this.length);
  }

  /** How many cues fall at or before a position. */
  private cuesBy(position: number): number {
    let count = position < this.position ? 0 : this.place.cued;
    while (this.cues[count]?.position <= position) count++;
    return count;
  }

  private jump(cued: number, position: number): void {
    this.place = this.bookmarks[Math.min(this.bookmarks.length - 1, Math.floor(cued / CUES_PER_BOOKMARK))];
    this.run(cued, position);
  }

  private run(cued: number, position: number): GameEvent[] {
    const events: GameEvent[] = [];
    while (this.place.cued < cued) {
      const cue = this.cues[this.place.cued];
      this.wait(cue.position, events);
      this.place = { ...this.act(cue, events), cued: this.place.cued + 1 };
      if (this.place.cued === this.bookmarks.length * CUES_PER_BOOKMARK) this.bookmarks.push(this.place);
    }
    this.wait(position, events);
    return events;
  }

  private wait(position: number, events: GameEvent[]): void {
    const ticks = Math.min(position, this.ends[this.place.round]) - this.position;
    const outcome = this.rules.advance(this.game, Math.max(0, ticks));
    events.push(...outcome.events);
    this.place = { ...this.place, game: outcome.game, position };
  }

  private act({ command }: Cue, events: GameEvent[]): Place {
    if (command) {
      const outcome = this.rules.apply(this.game, command);
      events.push(...outcome.events);
      return { ...this.place, game: outcome.game };
    }
    const round = this.place.round + 1;
    return { ...this.place, game: this.startOf(round), round, banked: this.score };
  }
}

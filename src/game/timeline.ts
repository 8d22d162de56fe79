import { type AnyGame, type AnyRules, type Command, type GameEvent, rulesOf } from "./families.ts";
import { gameFrom, type Round, type Start, seatOf, type Timed } from "./replay.ts";

/** Going back plays at most this many commands again. */
const COMMANDS_PER_SNAPSHOT = 128;

/** A moment of a round. Games never change, so keeping one is all that it takes to come back. */
interface Place {
  readonly game: AnyGame;
  /** It runs on after the game's own tick has stopped at its end, since a late command may undo that end. */
  readonly tick: number;
  /** How many commands have been played, and how many of those changed the game. */
  readonly played: number;
  readonly taken: number;
}

/** One round: its commands by tick, and the game that they make at any moment. */
export class Timeline {
  readonly rules: AnyRules;
  private given: Timed[];
  /** By index, the commands that changed nothing when last played. They are kept, since a late one may give them sense. */
  private idle = new Set<number>();
  private snapshots: Place[];
  private settled: Place;
  private place: Place;
  /** Events that were told and then taken back. If another late command restores one, it is not told again. */
  private takenBack: { readonly tick: number; readonly name: string }[] = [];

  /** It stands at tick 0, with any `commands` still to come. */
  constructor(
    readonly start: Start,
    commands: readonly Timed[] = [],
  ) {
    this.rules = rulesOf(start.board.mode);
    this.given = [...commands];
    this.place = { game: gameFrom(start), tick: 0, played: 0, taken: 0 };
    this.settled = this.place;
    this.snapshots = [this.place];
  }

  /** A recorded round, standing at its end. */
  static of(round: Round): Timeline {
    const timeline = new Timeline(round, round.commands);
    timeline.seek(round.ticks);
    return timeline;
  }

  get game(): AnyGame {
    return this.place.game;
  }

  get tick(): number {
    return this.place.tick;
  }

  /** How many commands have changed the game so far. */
  get taken(): number {
    return this.place.taken;
  }

  /** No command can be given for a tick before this one. */
  get confirmed(): number {
    return this.settled.tick;
  }

  /** The round so far, as a replay holds it. */
  round(): Round {
    const { board, deal, untimed } = this.start;
    const commands = this.given.slice(0, this.place.played).filter((_, index) => !this.idle.has(index));
    return { board, deal, ...(untimed && { untimed }), commands, ticks: this.game.tick };
  }

  /** Gives a command now, after any others of this tick. */
  apply(command: Command): readonly GameEvent[] {
    const { tick, played } = this.place;
    this.given.splice(played, 0, { tick, command });
    this.forgetAfter(tick, played);
    return this.goTo(tick, played + 1);
  }

  advance(ticks: number): readonly GameEvent[] {
    const tick = this.tick + ticks;
    return this.goTo(tick, this.countBefore(tick + 1));
  }

  /**
   * Adds commands for any ticks that are not confirmed, and withdraws others that were added so. The commands of one
   * tick go by seat, so the order in which they arrive does not matter. Returns only the events not told before.
   */
  revise(added: readonly Timed[], withdrawn: readonly Timed[] = []): readonly GameEvent[] {
    const { tick, played } = this.place;
    const earliest = [...added, ...withdrawn].reduce((least, timed) => Math.min(least, timed.tick), tick + 1);
    if (earliest < this.confirmed) throw new RangeError(`Tick ${earliest} is confirmed, and cannot change.`);
    const told: GameEvent[] = [];
    const unchanged = Math.min(played, this.countBefore(earliest));
    const from = earliest > tick ? this.place : this.placeAt(earliest, unchanged);
    this.play(from, tick, played, told);

    if (withdrawn.length > 0) this.given = this.given.filter((timed) => !withdrawn.includes(timed));
    for (const timed of added) {
      const before = (other: Timed) => (other.tick - timed.tick || seatOf(other.command) - seatOf(timed.command)) <= 0;
      this.given.splice(this.given.findLastIndex(before) + 1, 0, timed);
    }
    this.forgetAfter(from.tick, from.played);
    this.place = from;
    return this.newsAmong(this.advance(tick - from.tick), told);
  }

  /** Promises that nothing before a tick will change, which makes a late command cheaper. */
  confirm(tick: number): void {
    if (tick <= this.confirmed) return;
    this.settled = this.placeAt(tick, this.countBefore(tick));
    this.takenBack = this.takenBack.filter((event) => event.tick >= tick);
  }

  /** Jumps to a tick, with its commands played, or only so many of the round's. What follows is kept. */
  seek(tick: number, played = this.countBefore(tick + 1)): void {
    this.place = this.placeAt(tick, played);
  }

  /** Plays on to a tick and so many of the round's commands. */
  goTo(tick: number, played: number): readonly GameEvent[] {
    const events: GameEvent[] = [];
    this.place = this.play(this.place, tick, played, events);
    return events;
  }

  /** Goes back to a tick and drops all that followed, so that it can be played another way. */
  rewind(tick: number, played?: number): void {
    this.seek(tick, played);
    this.given.length = this.place.played;
    this.forgetAfter(tick, this.place.played);
  }

  clone(): Timeline {
    const own = { given: [...this.given], idle: new Set(this.idle), snapshots: [...this.snapshots], takenBack: [] };
    return Object.assign(Object.create(Timeline.prototype), this, own);
  }

  /** Goes on with other pieces to come. Its commands no longer make its game, so it can give no replay. */
  reshuffle(seed: number): void {
    this.place = { ...this.place, game: this.rules.reshuffle?.(this.game, seed) ?? this.game };
  }

  /** How many commands there are for the ticks before one. */
  private countBefore(tick: number): number {
    let count = this.place.played;
    while (count > 0 && !(this.given[count - 1]?.tick < tick)) count--;
    while (this.given[count]?.tick < tick) count++;
    return count;
  }

  private placeAt(tick: number, played: number): Place {
    const usable = (place: Place) => place.tick <= tick && place.played <= played;
    const nearest = [this.settled, this.place]
      .filter(usable)
      .reduce(
        (best, place) => (place.played >= best.played && place.tick >= best.tick ? place : best),
        this.snapshots.findLast(usable) as Place,
      );
    return this.play(nearest, tick, played, []);
  }

  /** Drops what was worked out past a moment, since the commands after it have changed. */
  private forgetAfter(tick: number, played: number): void {
    const stale = (place: Place) => place.tick > tick || place.played > played;
    while (stale(this.snapshots[this.snapshots.length - 1])) this.snapshots.pop();
    if (stale(this.settled)) this.settled = this.snapshots[0];
  }

  private play(from: Place, until: number, count: number, events: GameEvent[]): Place {
    let { game, tick, played, taken } = from;
    const waitFor = (next: number) => {
      if (next <= tick) return;
      const outcome = this.rules.advance(game, next - tick);
      events.push(...outcome.events);
      [game, tick] = [outcome.game, next];
    };
    while (played < count) {
      const index = played++;
      const timed = this.given[index];
      waitFor(timed.tick);
      const outcome = this.rules.apply(game, timed.command);
      events.push(...outcome.events);
      if (outcome.game === game) this.idle.add(index);
      else {
        this.idle.delete(index);
        taken++;
      }
      game = outcome.game;
      if (played === this.snapshots.length * COMMANDS_PER_SNAPSHOT) this.snapshots.push({ game, tick, played, taken });
    }
    waitFor(until);
    return { game, tick, played, taken };
  }

  private newsAmong(events: readonly GameEvent[], told: readonly GameEvent[]): GameEvent[] {
    const { tick, takenBack } = this;
    takenBack.push(...told.map((event) => ({ tick, name: eventName(event) })));
    return events.filter((event) => {
      const name = eventName(event);
      const known = takenBack.findLastIndex((other) => other.name === name);
      if (known >= 0) takenBack.splice(known, 1);
      return known < 0;
    });
  }
}

/** An event played again may pay other points, and is still the same happening. */
function eventName(event: GameEvent): string {
  return `${event.type} ${"seat" in event && event.seat} ${"square" in event && event.square}`;
}

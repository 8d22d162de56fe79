import { clamp } from "../pipes/clamp.ts";
import { TICKS_PER_SECOND, ticksOf } from "../pipes/ticks.ts";
import type { GameEvent } from "./families.ts";
import { Match } from "./match.ts";
import { type Instant, isUntimed, type Replay } from "./replay.ts";

/** After each round, to take in how it ended. */
const BREATHER = TICKS_PER_SECOND;
/** No time passes while untimed water waits, so each piece laid then is given this long. */
const BEAT = ticksOf(0.4);

/** The start of a round or one of its commands: where it falls in the showing, and in its round. */
interface Cue {
  readonly position: number;
  readonly round: number;
  readonly tick: number;
  /** How many of the round's commands have been played by then. */
  readonly played: number;
}

/** A replay being watched. Positions are ticks of the showing, across all its rounds. */
export class Playback {
  readonly length: number;
  position = 0;
  private readonly cues: Cue[] = [];
  /** The last cue that has been reached. */
  private cued = 0;
  /** The match in each round that has been reached. */
  private readonly matches: Match[];

  constructor(private readonly replay: Replay) {
    this.matches = [new Match(replay, replay.rounds[0], replay.rounds[0].commands)];
    let opening = 0;
    for (const [round, { commands, ticks }] of replay.rounds.entries()) {
      let waiting = isUntimed(replay.rounds[round]);
      this.cues.push({ position: opening, round, tick: 0, played: 0 });
      for (const [before, { tick, command }] of commands.entries()) {
        if (waiting) opening += Math.max(0, BEAT - (tick - (commands[before - 1]?.tick ?? 0)));
        waiting &&= command.type !== "release";
        this.cues.push({ position: opening + tick, round, tick, played: before + 1 });
      }
      opening += ticks + BREATHER;
    }
    this.length = opening;
  }

  /** Counting from 0. */
  private get round(): number {
    return this.cues[this.cued].round;
  }

  /** The match as it stands at this position. */
  get match(): Match {
    const { matches, replay, round } = this;
    for (let next = matches.length; next <= round; next++) {
      const match = matches[next - 1].clone();
      match.timeline.seek(replay.rounds[next - 1].ticks);
      match.nextRound(replay.rounds[next], replay.rounds[next].commands);
      matches.push(match);
    }
    return matches[round];
  }

  get instant(): Instant {
    const { round, played } = this.cues[this.cued];
    return { round, tick: this.match.timeline.tick, played };
  }

  advance(ticks: number): readonly GameEvent[] {
    const position = clamp(this.position + ticks, 0, this.length);
    return position > this.position ? this.run(this.cueBy(position), position) : [];
  }

  seek(wanted: number): void {
    const position = clamp(Math.round(wanted), 0, this.length);
    this.jump(position > 0 ? this.cueBy(position) : 0, position);
  }

  goTo({ round, tick, played }: Instant): void {
    const cued = this.cues.findIndex((cue) => cue.round === round && cue.played === played);
    this.jump(cued, this.cues[cued].position + tick - this.cues[cued].tick);
  }

  /** Goes on to just after the next command, or to the end. */
  step(): readonly GameEvent[] {
    const next = this.cues.findIndex(({ played }, index) => played > 0 && index > this.cued);
    return next < 0 ? this.run(this.cues.length - 1, this.length) : this.run(next, this.cues[next].position);
  }

  /** Goes back to just after the command before this moment, or to the start. */
  stepBack(): void {
    const before = this.cues[this.cued].position === this.position ? this.cued : this.cued + 1;
    const last = this.cues.findLastIndex(({ played }, index) => played > 0 && index < before);
    this.jump(Math.max(0, last), this.cues[last]?.position ?? 0);
  }

  /** The last cue at or before a position. */
  private cueBy(position: number): number {
    let index = position < this.position ? 0 : this.cued;
    while (this.cues[index + 1]?.position <= position) index++;
    return index;
  }

  /** The round's own tick at a position, which stands still for a beat or a breather. */
  private tickAt(cued: number, position: number): number {
    const [cue, next] = [this.cues[cued], this.cues[cued + 1]];
    const last = next?.round === cue.round ? next.tick : this.replay.rounds[cue.round].ticks;
    return Math.min(last, cue.tick + position - cue.position);
  }

  private jump(cued: number, position: number): void {
    [this.cued, this.position] = [cued, position];
    this.match.timeline.seek(this.tickAt(cued, position), this.cues[cued].played);
  }

  private run(cued: number, position: number): readonly GameEvent[] {
    const events: (readonly GameEvent[])[] = [];
    while (this.round < this.cues[cued].round) {
      const { ticks, commands } = this.replay.rounds[this.round];
      events.push(this.match.timeline.goTo(ticks, commands.length));
      const opening = this.cued + commands.length + 1 - this.cues[this.cued].played;
      this.jump(opening, this.cues[opening].position);
    }
    [this.cued, this.position] = [cued, position];
    return [...events, this.match.timeline.goTo(this.tickAt(cued, position), this.cues[cued].played)].flat();
  }
}

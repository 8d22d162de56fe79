import { type Cheer, cheerFor } from "../../app/play/cheers.ts";
import type { GameEvent } from "../../game/families.ts";

/** Milliseconds. */
const WAVE_TIME = 1200;
const AWARD_TIME = 1300;
const FOUNTAIN_TIME = 3000;
const COUNT_TIME = 1000;

/** What moves only for show, as it stands at one moment. */
export interface CellMotion {
  /** Undefined when the water should lie still. */
  readonly seconds?: number;
  /** How far a win's wave has run down the pipe, from 0 to 1. */
  readonly wave?: number;
  /** Whether the target has only just been reached. */
  readonly reached?: boolean;
  /** How far a result's figures have counted up, from 0 to 1, while they are counting. */
  readonly count?: number;
  readonly awards: readonly Cheer[];
}

export function inWave({ wave }: CellMotion, distance: number, length: number): boolean {
  const reach = 1 + length / 12;
  return wave !== undefined && Math.abs(wave * (length + 2 * reach) - reach - distance) < reach;
}

/** Keeps the flourishes that events set off until they have run their course. */
export class Effects {
  private won = Number.NEGATIVE_INFINITY;
  /** When a wave last set off with nothing cleared. */
  private surged = Number.NEGATIVE_INFINITY;
  private ended = Number.NEGATIVE_INFINITY;
  /** When the result of a game that has just ended first showed. It is infinite until it has. */
  private counted = Number.NEGATIVE_INFINITY;
  private awards: (Cheer & { readonly until: number })[] = [];

  hear(events: readonly GameEvent[], now: number): void {
    for (const event of events) {
      if (event.type === "cleared" || event.type === "solved") this.won = now;
      if (event.type === "round-ended" || event.type === "quickened") this.surged = now;
      if (event.type === "leaked" || event.type === "drained" || event.type === "round-ended") this.ended = now;
      if (this.ended === now || event.type === "solved") this.counted = Number.POSITIVE_INFINITY;
      const cheer = cheerFor(event);
      // A cell holds one thing, so a pipe's plain worth would only hide the pipe.
      if (cheer && !cheer.plain) this.awards.push({ ...cheer, until: now + AWARD_TIME });
    }
  }

  at(now: number, { still, flowing, result }: { still: boolean; flowing: boolean; result: boolean }): CellMotion {
    this.awards = this.awards.filter(({ until }) => until > now);
    const wave = (now - Math.max(this.won, this.surged)) / WAVE_TIME;
    const news = { awards: this.awards, reached: (now - this.won) / WAVE_TIME < 1.5 };
    if (still) return news;
    const moving = flowing || now - this.ended < FOUNTAIN_TIME;
    if (result) this.counted = Math.min(this.counted, now);
    const count = (now - this.counted) / COUNT_TIME;
    return {
      ...news,
      count: result && count < 1 ? count : undefined,
      seconds: moving ? now / 1000 : undefined,
      wave: wave < 1 ? wave : undefined,
    };
  }
}

import type { GameEvent } from "../../game/families.ts";
import { signed } from "../../messages/figures.ts";
import type { Square } from "../../pipes/grid.ts";

/** Milliseconds. */
const WAVE_TIME = 1200;
const AWARD_TIME = 1100;

/** Any pipe scores less than this, and is not worth a mention. */
const NOTABLE = 250;

/** What moves only for show, as it stands at one moment. */
export interface Motion {
  /** Undefined when the water should lie still. */
  readonly seconds?: number;
  /** How far a win's wave has run down the pipe, from 0 to 1. */
  readonly wave?: number;
  readonly awards: readonly { readonly square: Square; readonly text: string }[];
}

export function inWave({ wave }: Motion, distance: number, length: number): boolean {
  const reach = 1 + length / 12;
  return wave !== undefined && Math.abs(wave * (length + 2 * reach) - reach - distance) < reach;
}

/** Keeps the flourishes that events set off until they have run their course. */
export class Effects {
  private won = Number.NEGATIVE_INFINITY;
  private awards: { square: Square; text: string; until: number }[] = [];

  hear(events: readonly GameEvent[], now: number): void {
    for (const event of events) {
      if (event.type === "cleared" || event.type === "solved") this.won = now;
      if (!("awards" in event && "square" in event)) continue;
      const points = event.awards.reduce((sum, award) => sum + award.points, 0);
      if (points < 0 || points >= NOTABLE) {
        this.awards.push({ square: event.square, text: signed(points), until: now + AWARD_TIME });
      }
    }
  }

  at(now: number, { still, flowing }: { still: boolean; flowing: boolean }): Motion {
    this.awards = this.awards.filter(({ until }) => until > now);
    const wave = (now - this.won) / WAVE_TIME;
    if (still) return { awards: this.awards };
    return { seconds: flowing ? now / 1000 : undefined, wave: wave < 1 ? wave : undefined, awards: this.awards };
  }
}

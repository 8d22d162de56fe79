import type { GameEvent } from "../../game/families.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { DRY, type Water } from "../../turning/water.ts";

/** How long each motion lasts, in milliseconds. */
const TIMES = { land: 240, turn: 150, shake: 260, float: 1100, splash: 1400, wave: 1400, deal: 130 };

/** Motions start a little way in, so that the very first frame shows the move. */
const HEAD_START = 16;

/** Milliseconds for newly joined tiles to fill: each, and at most all together. */
const FLOOD_STEP = 22;
const FLOOD_TIME = 380;

type Kind = keyof typeof TIMES;

export interface Movement {
  readonly kind: Kind;
  readonly square: Square;
  /** Quarters for a turn, points for a float. */
  readonly amount: number;
  readonly start: number;
  /** From 0 to 1. */
  progress: number;
}

/** Points that are worth making a show of. */
export const WINDFALL = 500;

function isSmallChange({ kind, amount }: Movement): boolean {
  return kind === "float" && amount > 0 && amount < WINDFALL;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** A number from 0 to 1 that looks random but depends only on `seed`, so that particles need no state. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;
}

/** What the game's events have set moving. All of it is for show: the scene alone says what is true. */
export class Motion {
  now = 0;
  /** When the player last did something. */
  stirred = 0;
  movements: Movement[] = [];
  private water?: Water;
  private fillsAt = new Float64Array();
  private floodEnds = 0;

  get busy(): boolean {
    return this.movements.length > 0 || this.now < this.floodEnds;
  }

  /** Differs from frame to frame while water is spreading, and on the frame after. */
  get flooding(): number {
    return Math.min(this.now, this.floodEnds);
  }

  /** How far along the motion of this kind is, or 1 if there is none. */
  progressOf(kind: Kind): number {
    return this.movements.find((movement) => movement.kind === kind)?.progress ?? 1;
  }

  advance(now: number): void {
    this.now = now;
    for (const movement of this.movements) movement.progress = Math.max(0, now - movement.start) / TIMES[movement.kind];
    this.movements = this.movements.filter(({ progress }) => progress < 1);
  }

  take(event: GameEvent, now: number): void {
    this.stirred = now;
    const begin = (kind: Kind, square = NOWHERE, amount = 0) => {
      this.movements = this.movements.filter((old) => old.kind !== kind || old.square !== square);
      this.movements.push({ kind, square, amount, start: now - HEAD_START, progress: 0 });
    };
    if (event.type === "laid") {
      begin("land", event.square);
      begin("deal");
    } else if (event.type === "turned") begin("turn", event.square, event.steps + this.leftToTurn(event.square));
    else if (event.type === "refused" || event.type === "stuck") begin("shake", event.square);
    else if (event.type === "leaked") begin("splash");
    else if (event.type === "cleared" || event.type === "solved" || event.type === "drained") begin("wave");

    const points = "awards" in event ? event.awards.reduce((sum, award) => sum + award.points, 0) : 0;
    if (points === 0 || !("square" in event)) return;
    // At the fast pace one pipe's points would still be in the air when the next three had risen.
    if (event.type === "filled") this.movements = this.movements.filter((old) => !isSmallChange(old));
    begin("float", event.square, points);
  }

  private leftToTurn(square: Square): number {
    const turning = this.movements.find((movement) => movement.kind === "turn" && movement.square === square);
    return turning ? turning.amount * (1 - easeOut(turning.progress)) : 0;
  }

  /** Lets water run out to the tiles that a move has just joined, nearest first. */
  flood(water: Water, still: boolean): void {
    const before = this.water?.distance;
    if (water === this.water) return;
    this.water = water;
    const { distance } = water;
    if (this.fillsAt.length !== distance.length) this.fillsAt = new Float64Array(distance.length);
    if (still || before?.length !== distance.length) return;

    const joined: Square[] = [];
    let [nearest, farthest] = [distance.length, 0];
    for (let square = 0; square < distance.length; square++) {
      if (distance[square] === DRY || before[square] !== DRY) continue;
      joined.push(square);
      nearest = Math.min(nearest, distance[square]);
      farthest = Math.max(farthest, distance[square]);
    }
    const step = Math.min(FLOOD_STEP, FLOOD_TIME / (farthest - nearest));
    for (const square of joined) this.fillsAt[square] = this.now + (distance[square] - nearest) * step;
    if (joined.length > 0) this.floodEnds = Math.max(this.floodEnds, this.now + (farthest - nearest) * step);
  }

  /** Whether a wet tile is still waiting for the flood to reach it. */
  awaitsWater(square: Square): boolean {
    return this.now < this.floodEnds && this.now < this.fillsAt[square];
  }
}

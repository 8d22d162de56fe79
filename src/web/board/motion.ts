import { type Cheer, cheerFor } from "../../app/play/cheers.ts";
import type { GameEvent } from "../../game/families.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { DRY, type Wetting } from "../../turning/water.ts";

/** How long each motion lasts, in milliseconds. */
const TIMES = {
  land: 240,
  turn: 150,
  shake: 260,
  cheer: 1400,
  burst: 650,
  link: 600,
  crumble: 600,
  target: 1900,
  splash: 1400,
  fountain: 4500,
  wave: 1400,
  deal: 130,
};

/** Milliseconds from one pipe of a link-up lighting to the next. */
const LINK_STEP = 60;

/** Motions start a little way in, so that the very first frame shows the move. */
const HEAD_START = 16;

/** Milliseconds for newly joined tiles to fill: each, and at most all together. */
const FLOOD_STEP = 22;
const FLOOD_TIME = 380;

type Kind = keyof typeof TIMES;

export interface Movement {
  readonly kind: Kind;
  readonly square: Square;
  /** Steps for a turn, heat for a burst. */
  readonly amount: number;
  readonly start: number;
  readonly cheer?: Cheer;
  /** Whether motion is reduced, so that it must say its piece without moving. */
  readonly still: boolean;
  /** From 0 to 1. */
  progress: number;
}

const STARTS: Partial<Record<GameEvent["type"], readonly Kind[]>> = {
  laid: ["land", "deal"],
  placed: ["land"],
  lacking: ["shake"],
  refused: ["shake"],
  stuck: ["shake"],
  cleared: ["wave", "target"],
  solved: ["wave"],
  "round-ended": ["wave", "fountain"],
  quickened: ["wave"],
  washed: ["crumble"],
  rusted: ["crumble"],
  leaked: ["splash", "fountain"],
  drained: ["wave", "splash", "fountain"],
};

/** The movements that tell the player something, and so are kept when motion is reduced. */
const INFORMING: readonly Kind[] = ["cheer", "target", "shake"];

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
  private water?: Wetting;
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

  take(event: GameEvent, now: number, still = false): void {
    this.stirred = now;
    const begin = (kind: Kind, square = NOWHERE, more?: Partial<Movement>) => {
      if (still && !INFORMING.includes(kind)) return;
      this.movements = this.movements.filter((old) => old.kind !== kind || old.square !== square);
      this.movements.push({ kind, square, amount: 0, start: now - HEAD_START, progress: 0, still, ...more });
    };
    for (const kind of STARTS[event.type] ?? []) begin(kind, "square" in event ? event.square : NOWHERE);
    if (event.type === "turned") begin("turn", event.square, { amount: event.steps + this.leftToTurn(event.square) });
    if (event.type === "landed") begin("burst", event.square, { amount: 2 });
    if (event.type === "cancelled") for (const square of event.targets) begin("crumble", square);
    if (event.type === "linked") {
      for (const [at, square] of event.ahead.entries()) begin("link", square, { start: now + at * LINK_STEP });
    }

    const cheer = cheerFor(event);
    if (!cheer) return;
    // At the fast pace one pipe's points would still be in the air when the next three had risen.
    if (event.type === "filled") this.movements = this.movements.filter((old) => !old.cheer?.plain);
    if (cheer.heat > 0) begin("burst", cheer.square, { amount: cheer.heat });
    begin("cheer", cheer.square, { cheer });
  }

  private leftToTurn(square: Square): number {
    const turning = this.movements.find((movement) => movement.kind === "turn" && movement.square === square);
    return turning ? turning.amount * (1 - easeOut(turning.progress)) : 0;
  }

  /** Lets water run out to the tiles that a move has just joined, nearest first. */
  flood(water: Wetting, still: boolean): void {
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

import { area, type Grid, NOWHERE, neighbour, type Square, squareAt } from "../../pipes/grid.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import { SIDES, type Side } from "../../pipes/side.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Level } from "../level.ts";
import { BLOCKED, EMPTY, type Piece } from "../piece.ts";
import { RUSH_TUNING } from "../tuning.ts";

const GRID: Grid = { width: 10, height: 7, wrap: false };
const MOST_TARGET = 34;
const MOST_BLOCKED = 9;

/** The `number`th level of a run as first released. A run saved then still climbs these, so they must never change. */
export function classicLevel(seed: string, number: number): Level {
  const random = new Random(seedOf(`rush ${number} ${seed}`));
  const climbed = number - 1;
  return {
    mode: "rush",
    grid: GRID,
    pieces: scatter(random, Math.min(MOST_BLOCKED, Math.ceil(climbed / 2))),
    target: Math.min(MOST_TARGET, 9 + Math.floor((climbed * (climbed + 6)) / 40)),
    fuse: shortened(ticksOf(22), ticksOf(4), climbed),
    pace: shortened(ticksOf(1.65), ticksOf(0.25), climbed),
    tuning: RUSH_TUNING,
  };
}

/** Falls from `first` towards `floor`, slowly at first, and is half way there after about 27 levels. */
function shortened(first: number, floor: number, climbed: number): number {
  return floor + Math.floor(((first - floor) * 800) / (800 + climbed * (climbed + 2)));
}

function scatter(random: Random, blocked: number): Piece[] {
  const source = squareAt(GRID, 1 + random.below(GRID.width - 2), 1 + random.below(GRID.height - 2));
  const pieces = Array<Piece>(area(GRID)).fill(EMPTY);
  // The first pipe should be free to go straight on.
  const roomy = (side: Side) => neighbour(GRID, neighbour(GRID, source, side), side) !== NOWHERE;
  pieces[source] = { kind: "source", mask: random.pick(SIDES.filter(roomy)) };

  const beside = SIDES.map((side) => neighbour(GRID, source, side));
  let left = blocked;
  for (const square of random.shuffle([...pieces.keys()])) {
    if (left === 0 || square === source || beside.includes(square)) continue;
    pieces[square] = BLOCKED;
    if (isOpen(pieces, beside[0])) left--;
    else pieces[square] = EMPTY;
  }
  return pieces;
}

/** Whether the empty squares all connect, with no dead end among them that would trap the water. */
function isOpen(pieces: readonly Piece[], start: Square): boolean {
  const reached = new Set([start]);
  for (const square of reached) {
    const ways = SIDES.map((side) => neighbour(GRID, square, side)).filter((next) => pieces[next] === EMPTY);
    if (ways.length < 2) return false;
    for (const next of ways) reached.add(next);
  }
  return reached.size === pieces.filter((piece) => piece === EMPTY).length;
}

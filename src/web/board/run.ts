import { opposite, SIDES, type Side, turn } from "../../pipes/side.ts";
import type { Point } from "../../pipes/tilings.ts";
import { QUARTER } from "./pen.ts";

/** A tube's centre line through a square, from one side to another. With no entry it starts at the centre. */
export interface PipeRun {
  readonly entry?: Side;
  readonly exit: Side;
}

/** How far to turn something drawn pointing north so that it points at `side`. */
export function angleOf(side: Side): number {
  return SIDES.indexOf(side) * QUARTER;
}

/** The point `reach` from the centre towards a side. */
export function pointTowards(side: Side | undefined, reach = 0.5): Point {
  const bit = (index: number) => (side === SIDES[index] ? reach : 0);
  return [bit(1) - bit(3), bit(2) - bit(0)];
}

function bends({ entry, exit }: PipeRun): boolean {
  return entry !== undefined && entry !== opposite(exit);
}

export function lengthOf(run: PipeRun): number {
  return bends(run) ? QUARTER / 2 : run.entry ? 1 : 0.5;
}

export function shapeOfRun(run: PipeRun): string {
  const line = bends(run) ? `A.5 .5 0 0 ${run.entry === turn(run.exit, 1) ? 1 : 0} ` : "L";
  return `M${pointTowards(run.entry)}${line}${pointTowards(run.exit)}`;
}

/** The point a `part` of the way along a run, and the heading there. */
export function along(run: PipeRun, part: number): readonly [x: number, y: number, heading: number] {
  const [fromX, fromY] = pointTowards(run.entry);
  const [toX, toY] = pointTowards(run.exit);
  if (!bends(run)) return [fromX + (toX - fromX) * part, fromY + (toY - fromY) * part, Math.atan2(toY, toX)];
  // An elbow is a quarter circle about the corner that its two sides share.
  const [cos, sin] = [Math.cos(part * QUARTER), Math.sin(part * QUARTER)];
  const heading = Math.atan2(toY * sin - fromY * cos, toX * sin - fromX * cos);
  return [fromX * (1 - sin) + toX * (1 - cos), fromY * (1 - sin) + toY * (1 - cos), heading];
}

/** A run of the board as it lies on a screen turned by some quarters. */
export function turned({ entry, exit }: PipeRun, quarters: number): PipeRun {
  return { entry: entry && turn(entry, quarters), exit: turn(exit, quarters) };
}

import type { Point } from "../../../pipes/tilings.ts";

/** Where a chapter's levels stand on its strip of the map, and the pipe between them. */
export interface Pipeline {
  readonly width: number;
  readonly height: number;
  readonly stops: readonly Point[];
  /** The pipe that leads to each level, and then the pipe that leads on to the next chapter. */
  readonly pipes: readonly string[];
  /** Where collars sit on level pipe. */
  readonly collars: readonly Point[];
}

const BEND = 24;

/** A short map's chapters stretch to fill the screen, so the pipe runs on well past each end of its strip. */
const OVERRUN = 1000;

/** A path through some corners, each of them rounded. */
function through(...corners: readonly Point[]): string {
  const short = ([x, y]: Point, [toX, toY]: Point) => {
    const share = Math.min(0.5, BEND / (Math.hypot(toX - x, toY - y) || 1));
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  const bends = corners
    .slice(1, -1)
    .map((corner, at) => `L${short(corner, corners[at])}Q${corner} ${short(corner, corners[at + 2])}`);
  return `M${corners[0]}${bends.join("")}L${corners.at(-1)}`;
}

/** Levels run from left to right, in one row or on a narrow screen in rows of three. After each row the pipe doubles back. */
export function pipelineOf(count: number, narrow: boolean): Pipeline {
  const [width, columns, margin, top, pitch, drop] = narrow ? [390, 3, 15, 100, 142, 90] : [1200, 6, 44, 132, 200, 126];
  const rows = Math.ceil(count / columns);
  const height = top + (rows - 1) * pitch + drop + BEND;
  const step = (width - 2 * margin - BEND) / columns;
  const stops = Array.from({ length: count }, (_, at): Point => {
    return [width / 2 + ((at % columns) - (columns - 1) / 2) * step, top + Math.floor(at / columns) * pitch];
  });
  const back = ([x, y]: Point): Point[] => [
    [x, y],
    [width - margin, y],
    [width - margin, y + drop],
    [margin, y + drop],
  ];
  const pipes = stops.map((stop, at) => {
    const lead: Point[] = at === 0 ? [[margin, -OVERRUN]] : back(stops[at - 1]);
    return at % columns === 0 ? through(...lead, [margin, stop[1]], stop) : through(stops[at - 1], stop);
  });
  const joints = stops.filter((_, at) => at % columns > 0).map(([x, y]): Point => [x - step / 2, y]);
  const under = stops.filter((_, at) => at % columns > 0).map(([x, y]): Point => [x - step / 2, y + drop]);
  return {
    width,
    height,
    stops,
    pipes: [...pipes, through(...back(stops[count - 1]), [margin, height + OVERRUN])],
    collars: [...joints, ...under],
  };
}

import { readBoard } from "../formats/boards/boards.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { Square } from "../pipes/grid.ts";

interface Plan {
  /** The square that the lesson's idea settles. */
  readonly marked: Square;
  /** Board text, a line to an entry. */
  readonly lines: readonly string[];
}

/** Small boards that each teach one idea of Route, in order. Stored progress goes by these names. */
// biome-ignore format: a board to a row
const PLANS = {
  line: { marked: 1, lines: ["tray: ─ ─ │ └ ┐", "d: drain west", ">..##", "##.##", "##..d"] },
  fixed: { marked: 13, lines: ["tray: │ │ ┌ ┐ ┐ ┘", "d: drain north", ".─...", "...┌.", "^.└.d"] },
  spent: { marked: 2, lines: ["tray: ─ └ ┐ ┐", "d: drain north", ">...", ".#..", "...d"] },
  pocket: { marked: 2, lines: ["tray: ─ ─ │ └ ┐", "d: drain west", ">...#", ".#.#.", "....d"] },
  every: { marked: 6, lines: ["tray: ─ ─ └ ┌ ┌ ┐ ┘ ┘", "d: drain west", "...─.", ">..d│", "....."] },
  distance: { marked: 2, lines: ["tray: ─ │ │ └ ┌ ┐ ┐ ┘ ┘", "d: drain east", ".....", ".>.#.", ".d─..", "....."] },
  elbows: { marked: 16, lines: ["tray: ─ ─ ─ │ │ │ │ └ ┌ ┌ ┘", "d: drain north", "....┐", "..<..", ".│...", "...#d"] },
  home: { marked: 12, lines: ["tray: ─ ─ │ │ │ └ ┌ ┌ ┐ ┘", "d: drain west", ".....", "...─<", ".└...", "...d."] },
  cross: { marked: 12, lines: ["tray: ─ ─ └ └ └ ┌ ┌ ┘ ┼", "d: drain south", "..<..", "..┐..", "d...┐", ".┘..."] },
  "one-way": { marked: 1, lines: ["tray: ─ ─ ─ ─ └ ┌ ┐ ┘", "w: one-way ─ west", "d: drain west", ">....", "..w..", "....d"] },
  tunnel: { marked: 9, lines: ["tray: ─ ─ ─ ─ ─ ┌ ┐ ┘ ┘ ┘", "tunnel-rows: 1", "d: drain south", ".....", "...┌.", "..>.d", "└...."] },
  suppose: { marked: 6, lines: ["tray: ─ ─ ─ │ │ └ ┌ ┌ ┐ ┐ ┐ ┘ ┘", "d: drain north", "┌....", "..d.│", ".└...", ".....", "..^.."] },
} satisfies Record<string, Plan>;

export type RouteLessonName = keyof typeof PLANS;

export const ROUTE_LESSON_NAMES = Object.keys(PLANS) as RouteLessonName[];

export interface RouteLesson {
  readonly name: RouteLessonName;
  /** From 1. */
  readonly number: number;
  readonly board: RouteBoard;
  readonly marked: Square;
}

/** A lesson's name in a request and a profile, where Net's lessons are kept too. */
export function routeLessonId(name: RouteLessonName): string {
  return `route-${name}`;
}

/** The lesson that a game is, if it is one of these. */
export function routeLessonOf({ lesson }: { readonly lesson?: string }): RouteLesson | undefined {
  const name = ROUTE_LESSON_NAMES.find((known) => routeLessonId(known) === lesson);
  return name && routeLesson(name);
}

export function routeLesson(name: RouteLessonName): RouteLesson {
  const { marked, lines } = PLANS[name];
  const board = readBoard(["mode: route", ...lines].join("\n")) as RouteBoard;
  return { name, number: ROUTE_LESSON_NAMES.indexOf(name) + 1, board, marked };
}

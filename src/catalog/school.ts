// The lessons of Net and of Route. Stored progress goes by their names, so those never change.

import { readOwnText } from "../formats/boards/board-text.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { Square } from "../pipes/grid.ts";
import { finish } from "../pipes/work.ts";
import type { NetBoard, Tiles } from "../turning/board.ts";
import { solveNet } from "../turning/net/solve.ts";
import type { Request } from "./request.ts";

interface Plan<Marked> {
  /** What the lesson's reasoning settles. */
  readonly marked: Marked;
  /** Board text, a line to an entry. */
  readonly lines: readonly string[];
}

/** Small Nets that each teach one piece of reasoning, in order. */
// biome-ignore format: a board to a row
const NET_PLANS = {
  corners: { marked: [0, 6], lines: ["┐┤┐", "│╷╷", "┐─╴"] },
  border: { marked: [1, 7, 13], lines: ["╶┤┘╷", "╶┴└┴", "╶┐┌┌", "╶│┴╵"] },
  neighbours: { marked: [9], lines: ["╶┬┐╴", "╶┘├┌", "╶┌─╵", "╶┴┴┘"] },
  walls: { marked: [6], lines: ["walls-east: 0,1", "walls-south: 1,0", "┌──┬╵", "╵╶.├┘", "┌┬┤┤╵", "╴╷└┐╴"] },
  ends: { marked: [2], lines: ["╷└╶╷", "┴└╶┤", "│┘┴┬", "┐┌╵╴"] },
  between: { marked: [5], lines: ["└┬┐╴", "╵─╷─", "╶┬┴┤", "╶│┘╵"] },
  half: { marked: [6], lines: ["╷╶└╴", "└┴─╶", "┘├┤┤", "└╴╵┘"] },
  loops: { marked: [9], lines: ["╷┌╴┌╴╷", "└┴┬┤╴│", "╷╶┴┤┘│", "└┬─┤╷│", "╶┤╷├┐│", "╶┘└┘└┘"] },
  islands: { marked: [18], lines: ["┌┐┌─╴", "╵├┬┐╵", "┌┤┬┴└", "╵╵┬┘╷", "╶─┘└╴"] },
  hexagons: { marked: [21], lines: ["grid: hexagonal", "size: 5x5", ". 2 46 3 .", "5 2 236 45 .", "23 124 1246 14 6", "5 15 136 2 .", ". 456 6 16 ."] },
  suppose: { marked: [7], lines: ["╷╶┬──╴", "│╶├─┬╴", "└├┌┐┴┐", "╷├┴┴╴╵", "├┘│└─╴", "╵╶┴──╴"] },
  wrapping: { marked: [1], lines: ["wrap: yes", "╵╷╷┐", "┘╷╷└", "┘╵┬┴", "┴┘└┤"] },
} satisfies Record<string, Plan<readonly Square[]>>;

/** Small boards that each teach one idea of Route, in order. */
// biome-ignore format: a board to a row
const ROUTE_PLANS = {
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
} satisfies Record<string, Plan<Square>>;

export type LessonName = keyof typeof NET_PLANS;
export type RouteLessonName = keyof typeof ROUTE_PLANS;

export const LESSON_NAMES = Object.keys(NET_PLANS) as LessonName[];
export const ROUTE_LESSON_NAMES = Object.keys(ROUTE_PLANS) as RouteLessonName[];

interface Lesson<Name, Taught, Marked> {
  readonly name: Name;
  /** From 1. */
  readonly number: number;
  readonly board: Taught;
  readonly marked: Marked;
}

export type NetLesson = Lesson<LessonName, NetBoard, readonly Square[]> & { readonly solution: Tiles };
type RouteLesson = Lesson<RouteLessonName, RouteBoard, Square>;

const netLessons = new Map<LessonName, NetLesson>();

export function netLesson(name: LessonName): NetLesson {
  let lesson = netLessons.get(name);
  if (!lesson) {
    const { marked, lines } = NET_PLANS[name];
    const board = readOwnText(["mode: net", ...lines].join("\n")) as NetBoard;
    const solution = (finish(solveNet(board)).board as NetBoard).tiles;
    lesson = { name, number: LESSON_NAMES.indexOf(name) + 1, board, solution, marked };
    netLessons.set(name, lesson);
  }
  return lesson;
}

export function routeLesson(name: RouteLessonName): RouteLesson {
  const { marked, lines } = ROUTE_PLANS[name];
  const board = readOwnText(["mode: route", ...lines].join("\n")) as RouteBoard;
  return { name, number: ROUTE_LESSON_NAMES.indexOf(name) + 1, board, marked };
}

/** A Route lesson's name in a request and a profile, where Net's lessons are kept too. */
export function routeLessonId(name: RouteLessonName): string {
  return `route-${name}`;
}

/** The lesson of Net that a game is, if it is one. A later release may have lessons that this one lacks. */
export function lessonOf({ lesson }: Request): NetLesson | undefined {
  const name = LESSON_NAMES.find((known) => known === lesson);
  return name && netLesson(name);
}

export function routeLessonOf({ lesson }: Request): RouteLesson | undefined {
  const name = ROUTE_LESSON_NAMES.find((known) => routeLessonId(known) === lesson);
  return name && routeLesson(name);
}

import { readBoard } from "../formats/boards/boards.ts";
import type { Square } from "../pipes/grid.ts";
import { finish } from "../pipes/work.ts";
import type { NetBoard, Tiles } from "../turning/board.ts";
import { solveNet } from "../turning/net/solve.ts";
import type { Request } from "./request.ts";

interface Plan {
  /** The tiles that the lesson's reasoning settles. */
  readonly marked: readonly Square[];
  /** Board text, a line to an entry. */
  readonly lines: readonly string[];
}

/** Small Nets that each teach one piece of reasoning, in order. Stored progress goes by these names. */
// biome-ignore format: a board to a row
const PLANS = {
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
} satisfies Record<string, Plan>;

export type LessonName = keyof typeof PLANS;

export const LESSON_NAMES = Object.keys(PLANS) as LessonName[];

export interface NetLesson {
  readonly name: LessonName;
  /** From 1. */
  readonly number: number;
  readonly board: NetBoard;
  readonly solution: Tiles;
  readonly marked: readonly Square[];
}

const lessons = new Map<LessonName, NetLesson>();

export function netLesson(name: LessonName): NetLesson {
  let lesson = lessons.get(name);
  if (!lesson) {
    const { marked, lines } = PLANS[name];
    const board = readBoard(["mode: net", ...lines].join("\n")) as NetBoard;
    const solution = (finish(solveNet(board)).board as NetBoard).tiles;
    lesson = { name, number: LESSON_NAMES.indexOf(name) + 1, board, solution, marked };
    lessons.set(name, lesson);
  }
  return lesson;
}

/** The lesson that a game is, if it is one. A later release may have lessons that this one lacks. */
export function lessonOf({ lesson }: Request): NetLesson | undefined {
  const name = LESSON_NAMES.find((known) => known === lesson);
  return name && netLesson(name);
}

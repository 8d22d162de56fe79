// The lessons of Net and of Route.

import type { Request } from "../catalog/request.ts";
import {
  type LessonName,
  lessonOf,
  type NetLesson,
  ROUTE_LESSON_NAMES,
  type RouteLessonName,
  routeLessonOf,
} from "../catalog/school.ts";

export const SCHOOL = {
  title: "School",
  text: "Small boards that each teach one piece of reasoning. Take them in any order.",
  passed: "Passed",
  next: "Next lesson",
  last: "Play a Net",
  progress: (passed: number, all: number) =>
    passed ? `${passed} of ${all} passed` : "Learn to reason, a board at a time",
};

/** `first` is said while a marked tile is wrong, and `after` from then on. No direction is named: the view may be turned. */
export const LESSONS: Record<LessonName, { readonly title: string; readonly first: string; readonly after: string }> = {
  corners: {
    title: "Corners",
    first: "No pipe may point off the board, so an elbow in a corner has only one way to lie. Turn the marked ones.",
    after: "Start every board at its corners. Now turn the rest to meet them.",
  },
  border: {
    title: "The border",
    first: "A straight lies along the border, and a tee turns its flat back to it. Turn the marked tiles.",
    after: "Work round the border before you go inward. Lock each tile that you are sure of.",
  },
  neighbours: {
    title: "Neighbours",
    first:
      "Beside the marked elbow, a dead end lies right and points at it. Another elbow lies right and does not. That leaves one way.",
    after: "A tile that is right is a new border: meet its pipes, and keep off its bare sides.",
  },
  walls: {
    title: "Walls and holes",
    first: "A wall or a hole is a border in the middle of the board. The marked tile is shut in on three sides.",
    after: "Every wall and hole is another place to start from.",
  },
  ends: {
    title: "Dead ends",
    first: "Two dead ends that met could join nothing else. So the marked one has only one neighbour to turn to.",
    after: "Treat the edge between two dead ends as a wall. Marking it as not joined saves remembering.",
  },
  between: {
    title: "Between dead ends",
    first: "A straight that joined two dead ends would shut all three off. So the marked one lies the other way.",
    after: "The same goes for an elbow between two dead ends, and a tee among three.",
  },
  half: {
    title: "Half known",
    first:
      "An elbow on the border has two ways to lie, and both point inward. That is enough to settle the marked straight.",
    after: "You need not know a tile to know one of its edges. Mark that edge as joined, and go on from it.",
  },
  loops: {
    title: "Loops",
    first:
      "The solution has no loop. The marked tee and the tee next to it both meet one pipe, so they cannot meet each other.",
    after: "Two loose ends of one group never meet. Colour groups, in Puzzle tools, shows which they are.",
  },
  islands: {
    title: "Islands",
    first:
      "If the marked elbow pointed at the dead end on the border, four tiles would be shut off from the rest. So it cannot.",
    after: "Every group must keep a way out until the very last turn.",
  },
  hexagons: {
    title: "Hexagons",
    first:
      "Six sides, and the same reasoning. A corner has three neighbours, so a tile there with three pipes has one way.",
    after: "On hexagons the border tells you more. Go round it, and then inward.",
  },
  suppose: {
    title: "Suppose",
    first:
      "No rule settles the marked tile. Suppose that it met the tee beside it, and follow what must come: a loop. Hint walks through it.",
    after: "A way that soon fails is ruled out. Hard boards need this, and never a guess.",
  },
  wrapping: {
    title: "Wrapping",
    first:
      "Opposite edges meet, so there is no border. Start from dead ends: the marked one is beside three, and must cross the seam.",
    after: "The faint tiles beyond each seam are the far side. Shift the board round to bring them to the middle.",
  },
};

export function lessonTitle({ name, number }: Pick<NetLesson, "name" | "number">): string {
  return `${number}. ${LESSONS[name].title}`;
}

export const ROUTE_SCHOOL = {
  title: "Learn Route",
  text: "Twelve small boards, each of which teaches one idea.",
  last: "Play Route",
};

/** `first` is said until the marked square has its piece, and `after` from then on. */
export const ROUTE_LESSONS: Record<RouteLessonName, { title: string; first: string; after: string }> = {
  line: {
    title: "Draw a line",
    first: "Draw a line from the source to the drain, and the tray supplies its pieces.",
    after: "The tray holds just the pieces of the answer, and they do not turn.",
  },
  fixed: {
    title: "Fixed pipes",
    first: "Every open end must be met. Two point at the marked square, so one piece fits.",
    after: "Start where fixed pipes, blocks and edges leave only one piece.",
  },
  spent: {
    title: "Running out",
    first: "The square by the source takes the only straight. What is left for the marked one?",
    after: "Lay what is certain first: each piece gone from the tray is a choice fewer.",
  },
  pocket: {
    title: "Dead ends",
    first: "Going straight on at the marked square leads into a pocket with no way out.",
    after: "Before you send the line into a square, see that it can leave.",
  },
  every: {
    title: "Every pipe",
    first: "The short way leaves pipes dry and pieces over. Join up the fixed pipes first.",
    after: "The water must fill every pipe before it reaches the drain.",
  },
  distance: {
    title: "How far?",
    first: "One turn at the marked square makes a longer way than the tray has pieces for.",
    after: "Count the squares that a way would take, and then count the tray.",
  },
  elbows: {
    title: "Count the elbows",
    first: "Lay the sure pieces. Then one turn at the marked square needs too many elbows.",
    after: "Every bend costs an elbow, and only one of the four will do for it.",
  },
  home: {
    title: "Only one home",
    first: "Every piece has to go somewhere. One of the elbows could only go on the marked square.",
    after: "When no end is sure, ask where a scarce piece can go.",
  },
  cross: {
    title: "Crosses",
    first: "The water goes straight over a cross, and must fill it both ways. Draw across your own line to lay one.",
    after: "A square that three pipes point at can only be a cross.",
  },
  "one-way": {
    title: "One-way pipes",
    first: "Water follows the arrow, so the line has to come round to the far end of that pipe.",
    after: "An arrow tells you which end leads back to the source.",
  },
  tunnel: {
    title: "Tunnels",
    first: "A tunnel comes out at the far edge. Pick a piece from the tray to point into one.",
    after: "A square at a tunnel's mouth is next door to the one at the other end.",
  },
  suppose: {
    title: "Suppose",
    first: "Lay the sure pieces, then suppose the marked square went straight on, and follow what that forces.",
    after: "On hard boards, follow a choice for a few pieces. If it fails, the other is right.",
  },
};

export function routeLessonTitle(name: RouteLessonName): string {
  return `${ROUTE_LESSON_NAMES.indexOf(name) + 1}. ${ROUTE_LESSONS[name].title}`;
}

/** The title of a lesson in Net or in Route, as a game. */
export function schoolTitle(request: Request): string | undefined {
  const lesson = lessonOf(request);
  const taught = routeLessonOf(request);
  if (taught) return `${ROUTE_SCHOOL.title} ${routeLessonTitle(taught.name)}`;
  return lesson && `${SCHOOL.title} ${lessonTitle(lesson)}`;
}

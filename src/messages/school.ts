import type { Request } from "../catalog/request.ts";
import { routeLessonOf } from "../catalog/route-lessons.ts";
import type { LessonName, NetLesson } from "../catalog/school.ts";
import { lessonOf } from "../catalog/school.ts";
import { ROUTE_SCHOOL, routeLessonTitle } from "./route.ts";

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

/** The title of a lesson in Net or in Route, as a game. */
export function schoolTitle(request: Request): string | undefined {
  const lesson = lessonOf(request);
  const taught = routeLessonOf(request);
  if (taught) return `${ROUTE_SCHOOL.title} ${routeLessonTitle(taught.name)}`;
  return lesson && `${SCHOOL.title} ${lessonTitle(lesson)}`;
}

import { LESSON_NAMES, netLesson, ROUTE_LESSON_NAMES, routeLesson, routeLessonId } from "../../catalog/school.ts";
import type { Board } from "../../game/families.ts";
import { sketchOfLevel } from "../../game/sketch.ts";
import { LESSONS, lessonTitle, ROUTE_LESSONS, ROUTE_SCHOOL, routeLessonTitle, SCHOOL } from "../../messages/school.ts";
import type { MenuContext } from "./context.ts";
import { link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";

interface Lesson {
  /** Its name in a request and a profile. */
  readonly id: string;
  readonly title: string;
  /** What it has taught. */
  readonly after: string;
  board(): Board & { readonly mode: "net" | "route" };
}

/** The lessons that teach one kind of puzzle, in order. `last` leads on from the end of them. */
interface School {
  readonly title: string;
  readonly text: string;
  readonly last: string;
  readonly lessons: readonly Lesson[];
}

const SCHOOLS: Record<"net" | "route", School> = {
  net: {
    ...SCHOOL,
    lessons: LESSON_NAMES.map((name, at) => ({
      id: name,
      title: lessonTitle({ name, number: at + 1 }),
      after: LESSONS[name].after,
      board: () => netLesson(name).board,
    })),
  },
  route: {
    ...ROUTE_SCHOOL,
    lessons: ROUTE_LESSON_NAMES.map((name) => ({
      id: routeLessonId(name),
      title: routeLessonTitle(name),
      after: ROUTE_LESSONS[name].after,
      board: () => routeLesson(name).board,
    })),
  },
};

function play(context: MenuContext, lesson: Lesson): void {
  const board = lesson.board();
  context.playBoard({ kind: "lesson", mode: board.mode, seed: lesson.id, lesson: lesson.id }, board);
}

export function schoolItem(context: MenuContext, mode: keyof typeof SCHOOLS): Item {
  const school = SCHOOLS[mode];
  const passed = school.lessons.filter(({ id }) => context.profile.hasPassed(id)).length;
  return link(context, school.title, () => schoolMenu(context, school), SCHOOL.progress(passed, school.lessons.length));
}

function schoolMenu(context: MenuContext, { title, text, lessons }: School): Menu {
  const { profile } = context;
  const items = lessons.map((lesson): Item => {
    const board = lesson.board();
    return {
      label: lesson.title,
      value: profile.hasPassed(lesson.id) ? SCHOOL.passed : undefined,
      ...(board.mode === "net" ? { board } : { picture: sketchOfLevel(board) }),
      choose: () => play(context, lesson),
    };
  });
  const next = lessons.findIndex(({ id }) => !profile.hasPassed(id));
  return page(context, { title, text: [text], wide: true, items, start: Math.max(0, next) });
}

/** What a lesson's result says, and where it leads. `afterwards` is the menu for a player who has taken the last. */
export function lessonResult(
  context: MenuContext,
  lesson: string | undefined,
  afterwards: (context: MenuContext) => Menu,
): Pick<Menu, "text" | "items"> | undefined {
  const school = Object.values(SCHOOLS).find(({ lessons }) => lessons.some(({ id }) => id === lesson));
  if (!school) return undefined;
  const at = school.lessons.findIndex(({ id }) => id === lesson);
  const next = school.lessons.at(at + 1);
  const onward = next
    ? { label: SCHOOL.next, choose: () => play(context, next) }
    : link(context, school.last, afterwards);
  return {
    text: [school.lessons[at].after],
    items: [onward, link(context, school.title, () => schoolMenu(context, school))],
  };
}

import { LESSON_NAMES, type LessonName, type NetLesson, netLesson } from "../../catalog/school.ts";
import { LESSONS, lessonTitle, SCHOOL } from "../../messages/school.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

function play(context: MenuContext, lesson: LessonName): void {
  context.playBoard({ kind: "lesson", mode: "net", seed: lesson, lesson }, netLesson(lesson).board);
}

export function schoolItem(context: MenuContext): Item {
  const passed = LESSON_NAMES.filter((name) => context.profile.hasPassed(name)).length;
  return link(context, SCHOOL.title, schoolMenu, SCHOOL.progress(passed, LESSON_NAMES.length));
}

function schoolMenu(context: MenuContext): Menu {
  const { profile } = context;
  const lessons = LESSON_NAMES.map((name, at) => ({
    label: lessonTitle({ name, number: at + 1 }),
    value: profile.hasPassed(name) ? SCHOOL.passed : undefined,
    board: netLesson(name).board,
    choose: () => play(context, name),
  }));
  return {
    kind: "page",
    title: SCHOOL.title,
    text: [SCHOOL.text],
    wide: true,
    items: [...lessons, backItem(context)],
    start: Math.max(
      0,
      LESSON_NAMES.findIndex((name) => !profile.hasPassed(name)),
    ),
  };
}

/** What a lesson's result says, and where it leads. `afterwards` is the menu for a player who has taken the last. */
export function lessonResult(
  context: MenuContext,
  lesson: NetLesson,
  afterwards: (context: MenuContext) => Menu,
): Pick<Menu, "text" | "items"> {
  const next = LESSON_NAMES[lesson.number];
  const onward = next
    ? { label: SCHOOL.next, choose: () => play(context, next) }
    : link(context, SCHOOL.last, afterwards);
  return { text: [LESSONS[lesson.name].after], items: [onward, link(context, SCHOOL.title, schoolMenu)] };
}

import { DAILY_MODES, dailyRequest, standInFor } from "../../catalog/daily.ts";
import { monthAfter, weeksOf } from "../../catalog/dates.ts";
import { gradeOf } from "../../catalog/grades.ts";
import type { Request, RequestOf } from "../../catalog/request.ts";
import type { Mode } from "../../game/families.ts";
import { boastText, DAILY, type DailyResult, dailyLine, dayLine } from "../../messages/daily.ts";
import { dateName } from "../../messages/dates.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import type { MenuContext } from "./context.ts";
import { copyItem } from "./copying.ts";
import { link, present } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { openTables } from "./online/part.ts";
import { page } from "./pages.ts";
import type { CalendarDay } from "./panel.ts";

export function openDaily(context: MenuContext): void {
  const shown = { monthsOn: 0 };
  context.push(() => dailyMenu(context, shown));
}

/** The way back from a Daily's result to the day's other games. */
export function toDailyItem(context: MenuContext): Item {
  const choose = () => {
    context.goHome();
    openDaily(context);
  };
  return { label: DAILY.back, choose };
}

/** Today's games, above a month of the calendar. */
function dailyMenu(context: MenuContext, shown: { monthsOn: number }): Menu {
  const { date: today } = context.host.today();
  const month = monthAfter(today, shown.monthsOn);
  const weeks = weeksOf(month);
  const adjust = (by: number) => {
    shown.monthsOn = Math.min(0, shown.monthsOn + by);
  };
  const stepper: Item = { label: DAILY.month, value: dateName(month, "month"), adjust, choose: () => adjust(-1) };
  const { server } = context.host;
  const tables = server && { label: DAILY.tables, choose: () => openTables(context, server) };
  const above = present([...dayItems(context, today), tables, stepper]);
  const [from, to] = [above.length, above.length + 7 * weeks.length];
  return page(context, {
    title: DAILY.title,
    text: [DAILY.today(today)],
    panel: {
      kind: "calendar",
      from,
      to,
      weekdays: weeks[0].map((date) => dateName(date, "weekday")),
      days: weeks.flat().map((date) => calendarDay(context, date, month)),
      key: DAILY.key,
    },
    grid: [
      ...above.map((_, index) => [index]),
      ...weeks.map((week, row) => week.map((_, day) => from + 7 * row + day)),
      [to],
    ],
    items: [...above, ...weeks.flat().map((date) => calendarItem(context, date, today))],
  });
}

function calendarDay({ profile, host }: MenuContext, date: string, month: string): CalendarDay {
  const results = DAILY_MODES.map((mode) => profile.daily(mode, date));
  return {
    number: new Date(date).getUTCDate(),
    inMonth: monthAfter(date, 0) === month,
    today: date === host.today().date,
    marks: results.map((result) => (result ? (result.late ? "late" : "done") : "open")),
  };
}

function calendarItem(context: MenuContext, date: string, today: string): Item {
  const title = dateName(date, "longDay");
  const day = () =>
    page(context, { title, text: [date < context.host.today().date && DAILY.past], items: dayItems(context, date) });
  const detail = date > today ? DAILY.toCome : dayLine(resultsOn(context, date));
  return { ...link(context, title, day, detail), disabled: date > today };
}

function dayItems(context: MenuContext, date: string): Item[] {
  const boast = dailyBoast(context, date);
  const games = DAILY_MODES.map((mode) => gameItem(context, mode, date));
  return boast ? [...games, copyItem(context, DAILY.copy, boast)] : games;
}

function gameItem(context: MenuContext, mode: Mode, date: string): Item {
  const { profile, host } = context;
  const drawable = ({ grid }: Request) => !grid || host.tilings.includes(grid);
  const begun = profile
    .unfinished()
    .find(({ request }) => request.mode === mode && request.daily?.date === date && drawable(request));
  const result = profile.daily(mode, date);
  const standing = result ? dailyLine(mode, result) : begun ? DAILY.begun : DAILY.open;
  const shownOn = host.today().date;
  const play = () => {
    const { date: today, zone } = host.today();
    // A menu left open overnight offered a game that is no longer what it said. It is drawn again instead.
    if (today !== shownOn) return context.notify(DAILY.newDay);
    const request = dailyRequest(mode, { date, zone, ...(date < today && { late: true }) });
    if (request.kind !== "net" || drawable(request)) return context.play(request);
    context.push(() => standInMenu(context, request));
  };
  return {
    label: MODE_NAMES[mode],
    detail: date === shownOn ? DAILY.streak(standing, profile.streak(mode, host.today())) : standing,
    choose: () => (begun ? context.resume(begun.id) : play()),
  };
}

function standInMenu(context: MenuContext, request: RequestOf<"net">): Menu {
  const shownOn = context.host.today().date;
  const play = () => {
    if (context.host.today().date === shownOn) return context.play(standInFor(request));
    context.back();
    context.notify(DAILY.newDay);
  };
  return page(context, {
    title: DAILY.standIn.title,
    text: [DAILY.standIn.why(request.grid), !request.daily?.late && DAILY.standIn.counts],
    items: [{ label: DAILY.standIn.play, choose: play }],
  });
}

function resultsOn({ profile }: MenuContext, date: string): [Mode, DailyResult][] {
  return DAILY_MODES.flatMap((mode): [Mode, DailyResult][] => {
    const result = profile.daily(mode, date);
    return result ? [[mode, result]] : [];
  });
}

/** A day's results to paste anywhere, or "" if there are none. */
export function dailyBoast(context: MenuContext, date: string): string {
  const { profile, host } = context;
  const results = resultsOn(context, date).map(([mode, result]) => [mode, result, gradeOf(mode, result)] as const);
  if (results.length === 0) return "";
  const streaks = results.map(([mode]) => (date === host.today().date ? profile.streak(mode, host.today()) : 0));
  return boastText({
    date,
    results,
    streak: Math.max(...streaks),
    address: host.address(),
    plain: !host.can.has("emoji"),
  });
}

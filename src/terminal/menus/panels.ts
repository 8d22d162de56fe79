import type { Item } from "../../app/menus/menu.ts";
import type { CalendarPanel, FeatsPanel, Panel, Plot, TablePanel } from "../../app/menus/panel.ts";
import type { TerminalLook } from "../look.ts";
import { BLANK, bold, type CellColour, type CellStyle, style } from "../palette.ts";
import { padded, paragraph, shortened, type TextLine, type TextSpan, widthOf } from "../text.ts";
import { legendLines } from "./legend.ts";

const PLOT_ROWS = 4;
const MARKS = { done: ["●", "water"], late: ["○", "accent"], open: ["·", "faint"] } as const;

/** `items` are all of its menu's. */
export function panelLines(
  panel: Panel,
  items: readonly Item[],
  focus: number,
  width: number,
  look: TerminalLook,
): TextLine[] {
  if (panel.kind === "legend") return legendLines(panel, width, look);
  if (panel.kind === "plot") return [...plotLines(panel.plot, width), [], ...paragraph(panel.note, width, BLANK)];
  if (panel.kind === "feats") return featLines(panel, focus, width);
  return panel.kind === "table" ? tableLines(panel, focus, width) : calendarLines(panel, items, focus, width);
}

function tableLines({ figures, plot, rows, from }: TablePanel, focus: number, width: number): TextLine[] {
  const averages = figures.flatMap(([label, value], at): TextSpan[] => [
    [`${at > 0 ? "    " : ""}${label} `, style("muted")],
    [value, bold("accent")],
  ]);
  const [figure, detail, note] = (["figure", "detail", "note"] as const).map((cell) =>
    Math.max(...rows.map((row) => widthOf(row[cell]))),
  );
  const ranking = rows.map((row, at): TextLine => {
    const target = { item: from + at };
    const chosen = focus === target.item;
    const pen = penFor(chosen);
    return [
      [`${chosen ? " ›" : "  "}${String(row.place).padStart(3)}  `, pen(row.place <= 3 ? "accent" : "muted"), target],
      [row.figure.padStart(figure), pen(row.marked ? "water" : "text"), target],
      [`  ${padded(row.detail, detail)}`, pen("text"), target],
      [`   ${padded(row.note, note)} `, pen("muted"), target],
    ];
  });
  return [...(figures.length > 0 ? [averages] : []), ...(plot ? plotLines(plot, width) : []), [], ...ranking];
}

/** A bar for each figure, in steps of half a row. */
function plotLines({ bars, top, caption }: Plot, width: number): TextLine[] {
  const gap = 2 * bars.length + top.length + 2 <= width ? " " : "";
  const lines = Array.from({ length: PLOT_ROWS }, (_, row): TextLine => {
    const below = 2 * (PLOT_ROWS - 1 - row);
    const spans = bars.map(({ height, best }): TextSpan => {
      const halves = Math.max(1, Math.round(2 * PLOT_ROWS * height)) - below;
      return [`${halves > 1 ? "█" : halves > 0 ? "▄" : " "}${gap}`, style(best ? "accent" : "water")];
    });
    return [[`${(row === 0 ? top : "").padStart(top.length)} ${row === 0 ? "┐" : "│"}`, style("muted")], ...spans];
  });
  return [...lines, [[caption, style("muted")]]];
}

function featLines({ feats, from }: FeatsPanel, focus: number, width: number): TextLine[] {
  const names = Math.max(...feats.map(({ name }) => widthOf(name))) + 2;
  const tasks = Math.min(width - names - 3, Math.max(...feats.map(({ task }) => widthOf(task))));
  return feats.map(({ name, task, done }, at) => {
    const target = { item: from + at };
    const chosen = focus === target.item;
    const pen = penFor(chosen);
    return [
      [`${chosen ? "›" : " "}${done ? "★" : "☆"} ${padded(name, names)}`, pen(done ? "accent" : "text"), target],
      [padded(task, tasks), pen("muted"), target],
    ];
  });
}

function calendarLines(panel: CalendarPanel, items: readonly Item[], focus: number, width: number): TextLine[] {
  const { weekdays, days, from, to, key } = panel;
  const snug = 2 + days[0].marks.length;
  const roomy = width >= 7 * (snug + 3);
  const cells = days.map((day, at): TextSpan[] => {
    const target = { item: from + at };
    const chosen = focus === target.item;
    const { disabled } = items[target.item];
    const pen = penFor(chosen, day.today ? "glow" : "page");
    const marks = day.marks.map((mark): TextSpan => [disabled ? " " : MARKS[mark][0], pen(MARKS[mark][1]), target]);
    const number = `${roomy ? (chosen ? "›" : " ") : ""}${String(day.number).padStart(2)}${roomy ? " " : ""}`;
    const ink = day.inMonth && !disabled ? "text" : "faint";
    return [[number, pen(ink), target], ...marks, [roomy ? " " : "", pen(ink), target]];
  });
  const weeks = Array.from({ length: days.length / 7 }, (_, week) => cells.slice(7 * week, 7 * week + 7).flat());
  const chosen = focus >= from && focus < to ? items[focus] : undefined;
  const caption = chosen
    ? `${chosen.label}: ${chosen.detail}`
    : `${MARKS.done[0]} ${key.done}   ${MARKS.late[0]} ${key.late}`;
  return [
    weekdays.map((name): TextSpan => [padded(` ${name}`, roomy ? snug + 3 : snug), style("muted")]),
    ...weeks,
    [[shortened(caption, width), style("muted")]],
  ];
}

function penFor(chosen: boolean, paper?: CellColour): (ink: CellColour) => CellStyle {
  return (ink) => (chosen ? style("page", "accent") : style(ink, paper));
}

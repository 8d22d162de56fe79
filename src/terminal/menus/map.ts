import type { Chapter, Item, Menu } from "../../app/menus/menu.ts";
import { clamp } from "../../pipes/clamp.ts";
import { bold, CHOSEN, style } from "../palette.ts";
import { gap, lineWidth, padded, shortened, type TextLine, type TextSpan, widthOf } from "../text.ts";
import { sketchLines } from "./sketch.ts";

const STOP_WIDTH = 8;

/** Each chapter is a line of levels, joined by pipe that is wet wherever a level has been cleared. */
export function mapLines({ chapters = [], items }: Menu, focus: number, width: number, height: number): TextLine[] {
  const names = Math.max(...chapters.map(({ name }) => widthOf(name))) + 2;
  const columns = Math.max(...chapters.map(({ levels }) => levels.length));
  const joint = clamp(Math.floor((width - names - 4 - columns * STOP_WIDTH) / (columns - 1)), 0, 3);
  const reached = (chapter?: Chapter) => chapter?.levels.some((index) => !items[index].disabled) ?? false;
  const pipe = (wet: boolean, heavy: string, light: string): TextSpan =>
    wet ? [heavy, style("water")] : [light, style("faint")];
  const rows = chapters.flatMap((chapter, place): TextLine[] => {
    const stops = chapter.levels.flatMap((index, at): TextSpan[] => {
      const length = at > 0 ? joint : 0;
      const wet = Boolean(items[index].stars || items[index - 1]?.stars);
      return [pipe(wet, "━".repeat(length), "─".repeat(length)), ...stop(items[index], index, focus, joint > 0)];
    });
    const open = reached(chapter);
    const heading: TextSpan = [
      joint > 0 ? padded(chapter.name, names) : chapter.name,
      open ? bold("text") : style("faint"),
    ];
    if (joint === 0) return [[heading], stops];
    const [onward, last] = [reached(chapters[place + 1]), place === chapters.length - 1];
    const run = lineWidth(stops) + 2;
    const row = [
      heading,
      place > 0 ? pipe(open, "┗━", "╰─") : pipe(true, "●━", ""),
      ...stops,
      last ? pipe(false, "", "─◎") : pipe(onward, "━┓", "─╮"),
    ];
    const back: TextLine = [gap(names), pipe(onward, `┏${"━".repeat(run)}┛`, `╭${"─".repeat(run)}╯`)];
    return last ? [row] : [row, back];
  });
  const chosen = chapters.find(({ levels }) => levels.includes(focus));
  return [...rows, [], ...caption(chosen && items[focus], chosen?.note, width, height - rows.length)];
}

/** The chosen level's name and next star, beside its picture if there are rows enough. Its height never changes. */
function caption(item: Item | undefined, note: string | undefined, most: number, height: number): TextLine[] {
  const words = item ? [`${item.label}. ${item.detail ?? ""}`, note ?? item.goal?.words ?? ""] : [" ", " "];
  const pens = [bold("text"), style("muted")];
  if (height < 7 || most < 70) return words.map((text, row) => [[shortened(text, most), pens[row]]]);
  const art = item?.picture && item.picture.height <= 7 && item.picture.width <= 12 ? sketchLines(item.picture) : [];
  return Array.from({ length: 7 }, (_, row): TextLine => {
    const line = art[row - ((7 - art.length) >> 1)] ?? [];
    return [...line, gap(27 - lineWidth(line)), [padded(words[row - 2] ?? "", 43), pens[row - 2] ?? pens[1]]];
  });
}

function stop(
  { label, stars = 0, mostStars = 3, disabled }: Item,
  index: number,
  focus: number,
  roomy: boolean,
): TextSpan[] {
  const target = { item: index };
  const chosen = index === focus;
  const pen = (ink: "text" | "accent" | "muted") =>
    chosen ? CHOSEN : disabled ? style("faint", "floor") : style(ink, "floorOdd");
  return [
    [`${chosen ? "›" : " "}${label.padStart(2)}${roomy ? " " : ""}`, pen("text"), target],
    [
      `${disabled ? "···" : "★".repeat(stars).padEnd(mostStars, "☆").padEnd(3)} `,
      pen(stars > 0 ? "accent" : "muted"),
      target,
    ],
  ];
}

import { type Item, MAP_COLUMNS, type Menu } from "../../app/menus/menu.ts";
import { clamp } from "../../pipes/clamp.ts";
import { bold, style } from "../palette.ts";
import type { Line, Span } from "../screen.ts";
import { padded, shortened, widthOf } from "../text.ts";
import { starsText } from "./items.ts";

const STOP_WIDTH = 8;

/** Each chapter is a line of levels, joined by pipe that is wet as far as the player has got. */
export function mapLines({ chapters = [], items }: Menu, focus: number, width: number): Line[] {
  const names = Math.max(...chapters.map(widthOf)) + 2;
  const joint = clamp(Math.floor((width - names - MAP_COLUMNS * STOP_WIDTH) / (MAP_COLUMNS - 1)), 0, 3);
  const beside = joint > 0;
  const rows = chapters.flatMap((name, chapter): Line[] => {
    const first = chapter * MAP_COLUMNS;
    const stops = items.slice(first, first + MAP_COLUMNS).flatMap((item, at): Span[] => {
      const pipe = (item.disabled ? "─" : "━").repeat(at > 0 ? joint : 0);
      return [[pipe, style(item.disabled ? "faint" : "water")], ...stop(item, first + at, focus, beside)];
    });
    const heading: Span = [beside ? padded(name, names) : name, style(items[first].disabled ? "faint" : "text")];
    return beside ? [[heading, ...stops], []] : [[heading], stops];
  });
  const chosen = focus < chapters.length * MAP_COLUMNS ? items[focus] : undefined;
  const caption = chosen ? shortened(`${chosen.label}. ${chosen.detail ?? ""}`, width) : " ";
  return [...rows, [[caption, bold("text")]]];
}

function stop({ label, stars = 0, disabled }: Item, index: number, focus: number, roomy: boolean): Span[] {
  const target = { item: index };
  const chosen = index === focus;
  const pen = (ink: "text" | "accent" | "muted") =>
    chosen ? bold("page", "accent") : disabled ? style("faint", "floor") : style(ink, "floorOdd");
  return [
    [`${chosen ? "›" : " "}${label.padStart(2)}${roomy ? " " : ""}`, pen("text"), target],
    [`${disabled ? "···" : starsText(stars)} `, pen(stars > 0 ? "accent" : "muted"), target],
  ];
}

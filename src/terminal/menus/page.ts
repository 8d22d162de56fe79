import type { Menu } from "../../app/menus/menu.ts";
import { printable } from "../../formats/parsing/text.ts";
import { COPYING } from "../../messages/terminal.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { TerminalLook } from "../look.ts";
import { BLANK, bold, style } from "../palette.ts";
import type { CellBox, Cells } from "../screen.ts";
import {
  cellsOf,
  gap,
  lineWidth,
  padded,
  paragraph,
  shortened,
  type TextLine,
  type TextSpan,
  widthOf,
  wrapped,
} from "../text.ts";
import { highlightLines } from "./highlights.ts";
import { homeLines, logoLines } from "./home.ts";
import { itemLines } from "./items.ts";
import { mapLines } from "./map.ts";
import { panelLines } from "./panels.ts";

const MEASURE = 64;

/** Rows that a menu needs besides its text to copy. */
const OTHER_ROWS = 8;

/** A menu on show, with what the face keeps of it. */
export interface Page {
  readonly menu: Menu;
  readonly focus: number;
  /** What has been typed where the menu takes a paste. */
  readonly typed: string;
  readonly scroll: Scroll;
}

/** How far down a page that is too long for the window is. */
export class Scroll {
  private top = 0;
  private following?: string;

  by(rows: number): void {
    this.top += rows;
  }

  /** Brings a newly chosen row into view. A page with nothing to choose between is for reading, from the top. */
  place({ menu, focus }: Page, row: number, length: number, height: number): number {
    const following = [menu.title, focus, height].join();
    if (following !== this.following) {
      this.top = menu.items.length === 1 ? 0 : clamp(this.top, row + 2 - height, focus > 0 ? row - 1 : 0);
    }
    this.following = following;
    this.top = clamp(this.top, 0, length - height);
    return this.top;
  }
}

export function drawPage(screen: Cells, box: CellBox, page: Page): void {
  const spaced = pageLines(page, box, screen.look);
  const lines = spaced.length > box.height ? spaced.filter((line) => line.length > 0) : spaced;
  const chosen = (line: TextLine) =>
    line.some(([, , target]) => target && "item" in target && target.item === page.focus);
  const top = page.scroll.place(page, lines.findIndex(chosen), lines.length, box.height);
  const y = box.y + Math.max(0, (box.height - lines.length) >> 1);
  screen.centreLines(box, y, lines.slice(top, top + box.height));
  const right = box.x + box.width - 1;
  if (top > 0) screen.write(right, box.y, [["▲", bold("accent")]]);
  if (top + box.height < lines.length) screen.write(right, box.y + box.height - 1, [["▼", bold("accent")]]);
}

/** An empty line is a space that may be given up. */
function pageLines({ menu, focus, typed }: Page, box: CellBox, look: TerminalLook): TextLine[] {
  const width = box.width - 2;
  const measure = Math.min(MEASURE, width);
  const { panel, items } = menu;
  const levels = menu.chapters?.flatMap((chapter) => chapter.levels).length ?? 0;
  const rest = panel?.to ?? levels;
  const logo = menu.kind === "home" ? logoLines(menu.title, box.height < 18 ? 0 : width, look) : undefined;
  const parts: TextLine[][] = [
    logo ?? [titleLine(menu, measure, look), ...highlightLines(menu, width)],
    (menu.text ?? []).flatMap((text) => paragraph(text, measure, BLANK)),
    tableLines(menu, width),
    menu.copyable ? copyableLines(menu.copyable, box, measure) : [],
    menu.takesPaste ? [fieldLine(typed, COPYING.orType, measure)] : [],
    menu.entry ? [fieldLine(printable(menu.entry.value), menu.entry.label, menu.entry.most + 12)] : [],
    panel ? itemLines(items.slice(0, panel.from), 0, focus, width, look) : [],
    panel ? panelLines(panel, items, focus, width, look) : [],
    levels > 0 ? mapLines(menu, focus, width, box.height - 4) : [],
    menu.kind === "home"
      ? homeLines(menu, focus, box.width, box.height)
      : itemLines(items.slice(rest), rest, focus, width, look),
  ];
  return parts.filter((part) => part.length > 0).flatMap((part, at) => (at > 0 ? [[], ...part] : part));
}

/** A page's name is set into a length of full pipe. */
function titleLine({ title, kind }: Menu, width: number, { ascii }: TerminalLook): TextLine {
  const name: TextSpan = [shortened(title, width), bold("water")];
  const length = Math.min(12, (width - widthOf(title) - 4) >> 1);
  if (kind === "result" || ascii || length < 2) return [name];
  const pipe: TextSpan = ["━".repeat(length), style("water")];
  return [pipe, ["┫ ", style("accent")], name, [" ┣", style("accent")], pipe];
}

function tableLines({ rows = [], total, kind }: Menu, most: number): TextLine[] {
  const all = total ? [...rows, total] : rows;
  const [labels, values] = [0, 1].map((column) => Math.max(0, ...all.map((row) => widthOf(row[column]))));
  const width = Math.min(most, Math.max(26, labels + values + 3));
  return all.flatMap((row): TextLine[] => {
    const [label, value] = row;
    const figure: TextSpan = [value, row === total || kind !== "result" ? bold("accent") : style("text")];
    const pen = row === total ? bold("text") : style("muted");
    const room = width - (kind === "result" ? widthOf(value) : values);
    if (widthOf(label) < room) return [aligned([[padded(label, room), pen], figure], width)];
    return [[[padded(label, width), pen]], aligned([[" ".repeat(Math.max(0, room)), pen], figure], width)];
  });
}

function aligned(line: TextLine, width: number): TextLine {
  return [...line, gap(width - lineWidth(line))];
}

function fieldLine(typed: string, prompt: string, width: number): TextLine {
  const end = cellsOf(typed)
    .slice(5 - width)
    .join("");
  return [
    [" › ", bold("accent", "floorOdd")],
    [end, style("text", "floorOdd")],
    [" ", style("page", "text")],
    [padded(typed ? "" : prompt, width - 4 - widthOf(end)), style("muted", "floorOdd")],
  ];
}

/** Not every terminal lets a program copy, so the text is there to be selected, if all of it can be. */
function copyableLines(text: string, box: CellBox, measure: number): TextLine[] {
  const lines = text.split("\n").map((line) => wrapped(line || " ", box.width));
  const rows = lines.flat();
  if (rows.length > box.height - OTHER_ROWS) return paragraph(COPYING.tooLong, measure, style("muted"));
  const width = Math.max(...rows.map(widthOf));
  // A code or a link has no space to break at, so each of its rows but the last is full and runs on into the next.
  const shown = lines.flatMap((parts) =>
    parts.map(
      (part, at): TextLine => [
        [padded(part, width), style("accent"), undefined, at < parts.length - 1 && widthOf(part) === box.width],
      ],
    ),
  );
  return [...shown, [], ...paragraph(COPYING.select, measure, style("muted"))];
}

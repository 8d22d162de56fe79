import type { Item, Menu } from "../../app/menus/menu.ts";
import type { TerminalLook } from "../look.ts";
import { bold, CHOSEN, style } from "../palette.ts";
import { abreast, gap, lineWidth, padded, shortened, type TextLine, type TextSpan, widthOf, wrapped } from "../text.ts";
import { sketchLines } from "./sketch.ts";

/** Columns for a way to play: its picture, and its name with a few words beneath. */
const CARD = 26;

/** The title screen's items in their rows. In a small window the pictures go, and the names stay where they were. */
export function homeLines({ items, grid = [] }: Menu, focus: number, width: number, height: number): TextLine[] {
  const widest = Math.max(...grid.map((row) => row.filter((index) => items[index].picture).length));
  const pictured = width >= widest * (CARD + 1) - 1 && height >= 22;
  const rows = grid.flatMap((row): TextLine[] => {
    if (pictured && items[row[0]].picture) {
      const cards = row.map((index) => card(items[index], index, index === focus));
      return [
        ...cards[0].map((_, line) =>
          abreast(
            cards.map((lines) => lines[line]),
            1,
          ),
        ),
        [],
      ];
    }
    const lines: TextSpan[][] = [[]];
    for (const index of row) {
      const spans = button(items[index], index, index === focus, width);
      if (lineWidth([...lines[lines.length - 1], ...spans]) > width) lines.push([]);
      lines[lines.length - 1].push(...spans);
    }
    return [...lines, []];
  });
  const { picture, detail } = items[focus];
  return pictured ? rows.slice(0, -1) : [...rows, [[shortened((picture && detail) || " ", width), style("muted")]]];
}

function name(label: string, index: number, chosen: boolean, width: number): TextSpan {
  return [padded(`${chosen ? "›" : " "}${label}`, width), chosen ? CHOSEN : bold("text", "floorOdd"), { item: index }];
}

function button({ label, detail, picture }: Item, index: number, chosen: boolean, most: number): TextSpan[] {
  const words = detail && !picture ? ` ${label}: ${detail}  ` : ` ${label}  `;
  return [name(words, index, chosen, Math.min(most - 1, widthOf(words) + 1)), gap(1)];
}

function card({ label, detail = "", picture }: Item, index: number, chosen: boolean): TextLine[] {
  const target = { item: index };
  const art = picture ? sketchLines(picture, target) : [];
  const room = CARD - lineWidth(art[0]);
  const words = wrapped(detail, room - 1);
  return art.map(
    (line, row): TextLine => [
      ...line,
      row === 0
        ? name(label, index, chosen, room)
        : [padded(` ${words[row - 1] ?? ""}`, room), style("muted", "floorOdd"), target],
    ],
  );
}

/** The name in pipe, with the water as far as the W. */
const WET = [
  "┏━━━╸ ┏━━━┓ ╻ ╻     ╻     ",
  "┃     ┃   ┃ ┃ ┃     ┃     ",
  "┗━━━┓ ┣━━━┛ ┃ ┃     ┃     ",
  "    ┃ ┃     ┃ ┃     ┃     ",
  "╺━━━┛ ╹     ╹ ┗━━━╸ ┗━━━━━",
];
const DRY = [
  "╷     ╷ ╭───╮ ╷   ╷",
  "│     │ │   │ │   │",
  "│  ╷  │ ├───┤ ╰─┬─╯",
  "│  │  │ │   │   │  ",
  "┵──┴──╯ ╵   ╵   ╵  ",
];

export function logoLines(title: string, width: number, { ascii }: TerminalLook): TextLine[] {
  if (ascii || width < WET[0].length + DRY[0].length) return [[[[...title.toUpperCase()].join(" "), bold("water")]]];
  return WET.map((wet, row) => [
    [wet, style("water")],
    [DRY[row], style("dry")],
  ]);
}

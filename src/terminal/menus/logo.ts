import type { TerminalLook } from "../look.ts";
import { bold, style } from "../palette.ts";
import type { TextLine } from "../screen.ts";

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

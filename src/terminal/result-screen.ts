import type { Item, Menu } from "../app/menus/menu.ts";
import type { Status } from "../app/play/status.ts";
import { TALLY_WIDTH } from "./board/camera.ts";
import { fitBoard, roomFor, type Shown } from "./game-screen.ts";
import { highlightLines } from "./menus/highlights.ts";
import { drawPage, type Page } from "./menus/page.ts";
import { BLANK, bold, CHOSEN, style } from "./palette.ts";
import { type CellBox, Cells } from "./screen.ts";
import {
  gap,
  labelled,
  lineWidth,
  padded,
  paragraph,
  shortened,
  type TextLine,
  type TextSpan,
  widthOf,
} from "./text.ts";

/** The least and the most columns for a whole card. In fewer it is slim, and its choices run along the foot. */
const CARD = 34;
const WIDEST = 46;

/** A result, round a board that is the size it was in play and has only moved aside. `kept` columns were not its own. */
export function drawResult(screen: Cells, shown: Shown, status: Status, final: Page, notice?: string, kept = 0): void {
  const page = { ...final, menu: counting(final.menu, shown.motion.count) };
  const { width, height } = screen;
  const room = { ...roomFor(screen, shown, status), width: width - kept };
  const played = new Cells(screen, screen.look);
  const { across } = fitBoard(played, room, shown, false);
  const board = across.end + 1 - across.start;
  const spare = width - board;
  const card = spare >= TALLY_WIDTH ? Math.min(WIDEST, spare) : 0;
  const left = (spare - card) >> 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < board; x++) {
      const at = y * width + across.start + x;
      screen.put(left + x, y, played.glyphs[at], played.styles[at]);
    }
  }

  const beside = { x: left + board, y: 0, width: card, height: height - 1 };
  if (card >= CARD) drawPage(screen, beside, page);
  else {
    if (card > 0) drawSlimCard(screen, beside, page.menu);
    else drawStrip(screen, room, page.menu);
    screen.centre(screen, height - 1, choiceLine(page.menu.items, page.focus, width));
  }
  if (notice)
    screen.centre(screen, height - (card >= CARD ? 1 : 2), [[shortened(` ${notice} `, width), bold("accent")]]);
}

/** A result as it stands a `share` of the way through counting up, with its stars filling one by one. */
function counting(menu: Menu, share?: number): Menu {
  const { total, stars, highlights: { count } = {} } = menu;
  if (share === undefined || !total || !count) return menu;
  const figure = count.words(Math.round(count.from + (count.to - count.from) * share));
  return { ...menu, total: [total[0], figure], stars: stars && Math.min(stars, Math.floor(share * 4)) };
}

function drawSlimCard(screen: Cells, box: CellBox, menu: Menu): void {
  // A margin on the right is worth less than a whole label.
  const width = box.width - (box.width > TALLY_WIDTH + 2 ? 2 : 1);
  const row = ([label, value]: readonly [string, string], total = false): TextLine => {
    const room = width - widthOf(value);
    // A row's count is the first thing to go.
    const words = widthOf(label) < room ? label : shortened(label.split(" ×")[0], room - 1);
    return [
      [padded(words, room), total ? bold("text") : style("muted")],
      [value, total ? bold("accent") : style("text")],
    ];
  };
  const parts = [
    [...paragraph(menu.title, width, bold("water")), ...highlightLines(menu, width)],
    [...(menu.rows ?? []).map((each) => row(each)), ...(menu.total ? [row(menu.total, true)] : [])],
    (menu.text ?? []).flatMap((text) => paragraph(text, width, BLANK)),
  ];
  const spaced = parts.flatMap((part) => [...part, []]);
  const lines = (spaced.length > box.height ? parts.flat() : spaced).slice(0, box.height);
  screen.centreLines({ x: box.x + 1, width }, (box.height - lines.length) >> 1, lines);
}

/** With no room beside the board, the figures take the header's row and the words the prompt's. */
function drawStrip(screen: Cells, room: CellBox, menu: Menu): void {
  const extras = [
    ...(menu.total ? [labelled(...menu.total)] : []),
    ...highlightLines(menu, screen.width).map((line) => [gap(2), ...line]),
    ...(menu.rows ?? []).map((row) => labelled(...row)),
  ];
  const rows: TextSpan[][] = [[[menu.title, bold("water")]]];
  for (const extra of extras) {
    if (lineWidth([...(rows.at(-1) ?? []), ...extra]) <= screen.width) rows.at(-1)?.push(...extra);
    else if (rows.length < room.y) rows.push([...extra]);
  }
  screen.centreLines(screen, 0, rows);
  const below = room.y + room.height;
  const words = paragraph((menu.text ?? []).join(" "), screen.width - 2, BLANK);
  screen.centreLines(screen, below, words.slice(0, screen.height - 1 - below));
}

/** The choices in one row, which slides to keep the chosen one in view. */
function choiceLine(items: readonly Item[], focus: number, width: number): TextLine {
  const spans = items.map(
    ({ label }, item): TextSpan =>
      item === focus ? [`› ${label} `, CHOSEN, { item }] : [`  ${label} `, BLANK, { item }],
  );
  let [first, end] = [0, spans.length];
  while (lineWidth(spans.slice(first, end)) > width - 2 && end - first > 1) {
    if (end - 1 > focus) end--;
    else first++;
  }
  const more = (shown: boolean, arrow: string): TextSpan => [shown ? arrow : "", bold("accent")];
  return [more(first > 0, "◄"), ...spans.slice(first, end), more(end < spans.length, "►")];
}

import type { Drawing } from "./drawing.ts";
import { escaped } from "./markup.ts";
import type { Caption } from "./picture.ts";
import type { Qr } from "./qr.ts";

/** Millimetres. With its margin, a page fits A4, which is the narrower paper, and Letter, which is the shorter. */
const PAGE = { width: 184, height: 252, margin: 12 };
const GAP = 8;
const HEADING = 20;
const CAPTION = 7;

/** One square of a QR code: five dots of a 300 dpi printer, and enough for a phone's camera. */
const QR_SQUARE = 0.42;

/** Tiles are at least big enough for a pencil if they can be, and never bigger than looks right. */
const TILE = { least: 7.5, most: 20 };

/** Columns and rows of boards, the fullest page first. */
const LAYOUTS = [
  [2, 3],
  [2, 2],
  [1, 3],
  [1, 2],
  [1, 1],
] as const;

type Layout = (typeof LAYOUTS)[number];

// The browser game shows these pages in a shadow tree, which has a host in place of a body.
const STYLE = `@page { margin: ${PAGE.margin}mm }
body, :host { margin: 0; color: #000; background: #fff; font: 10pt sans-serif; overflow-wrap: anywhere }
section { width: ${PAGE.width}mm; height: ${PAGE.height}mm; margin: auto; display: grid; gap: ${GAP}mm; break-inside: avoid }
section + section { break-before: page }
header { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 1.5mm ${GAP}mm; align-items: baseline; border-bottom: 0.3mm solid; padding-bottom: 1mm }
header b { flex: 1; font-size: 13pt }
header .name::after { content: ""; display: inline-block; width: 60mm; margin-left: 2mm; border-bottom: 0.2mm solid }
header p { flex-basis: 100%; margin: 0 }
figure { margin: 0; display: flex; flex-direction: column; gap: 1mm; align-items: center; min-height: 0 }
figcaption { text-align: center }
figcaption b { display: block }
figure div { display: flex; align-items: end; justify-content: center; min-height: 0; max-width: 100% }
figure .tall { flex-direction: column }
svg { flex: 0 1 auto; min-height: 0; max-width: 100%; max-height: 100% }
.qr { flex: none }
@media screen { section { margin: ${PAGE.margin}mm auto } }`;

/** What stands at the top of a page. Boards share a page only if they have the same. */
export interface SheetHeading {
  readonly title: string;
  /** What to do with the boards. */
  readonly task?: string;
  /** The word before a line for the solver's name, if there is to be one. */
  readonly name?: string;
}

/** A board on a page. */
export interface Figure {
  readonly drawing: Drawing;
  readonly caption: Caption;
  readonly qr?: Qr;
}

/** The millimetres across a tile, if a figure has one place in a layout. Its QR code goes wherever that is most. */
function fitIn([columns, rows]: Layout, { drawing: { box, tile }, qr }: Figure) {
  const across = (PAGE.width - GAP * (columns - 1)) / columns;
  const down = (PAGE.height - HEADING - GAP * (rows - 1)) / rows - CAPTION;
  const tileWithin = (width: number, height: number) =>
    Math.min(TILE.most, (width * tile) / box[2], (height * tile) / box[3]);
  const code = (qr?.size ?? 0) * QR_SQUARE;
  const [beside, below] = [tileWithin(across - code, down), tileWithin(across, down - code)];
  return { tile: Math.max(beside, below), isTall: below > beside };
}

/** One HTML document of printable pages, written a board at a time so that there may be any number. */
export class Pages {
  private page?: { readonly layout: Layout; readonly heading: SheetHeading; room: number };
  private count = 0;

  constructor(private readonly title: string) {}

  /** The text that follows what has been written so far. A figure that is `alone` has a page to itself. */
  add(figure: Figure, heading: SheetHeading, alone = false): string {
    const tileIn = (layout: Layout) => fitIn(layout, figure).tile;
    const layout = (!alone && LAYOUTS.find((each) => tileIn(each) >= TILE.least)) || ([1, 1] as const);
    const last = this.page;
    const fits = last && last.room > 0 && tileIn(last.layout) >= Math.min(TILE.least, tileIn(layout));
    const stays = fits && last.heading.title === heading.title && last.heading.task === heading.task;
    const before = stays ? "" : this.endPage() + this.openPage(layout, heading);
    this.page = stays ? last : { layout, heading, room: layout[0] * layout[1] };
    this.page.room--;
    return before + writeFigure(figure, this.page.layout);
  }

  end(): string {
    return `${this.endPage()}</body>\n</html>\n`;
  }

  private openPage([columns, rows]: Layout, { title, task, name }: SheetHeading): string {
    const grid = `grid-template: auto repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    const parts = [
      `<b>${escaped(title)}</b>`,
      name ? `<span class="name">${escaped(name)}</span>` : "",
      `<span>${++this.count}</span>`,
      task ? `<p>${escaped(task)}</p>` : "",
    ];
    return `<section style="${grid}">\n<header>${parts.join("")}</header>\n`;
  }

  /** Before the first page comes the start of the document. */
  private endPage(): string {
    if (this.page) return "</section>\n";
    const head = `<meta charset="utf-8">\n<title>${escaped(this.title)}</title>\n<style>\n${STYLE}\n</style>`;
    return `<!doctype html>\n<html lang="en">\n<head>\n${head}\n</head>\n<body>\n`;
  }
}

function writeFigure(figure: Figure, layout: Layout): string {
  const { drawing, caption, qr } = figure;
  const { tile, isTall } = fitIn(layout, figure);
  const size = (width: number, height: number) => `width="${width.toFixed(1)}mm" height="${height.toFixed(1)}mm"`;
  const { box, markup } = drawing;
  const scale = tile / drawing.tile;
  const title = escaped(caption.title);
  const board = `<svg ${size(box[2] * scale, box[3] * scale)} viewBox="${box.join(" ")}" role="img" aria-label="${title}">\n${markup}</svg>`;
  const code = qr
    ? `<svg class="qr" ${size(qr.size * QR_SQUARE, qr.size * QR_SQUARE)} viewBox="0 0 ${qr.size} ${qr.size}" aria-hidden="true"><path d="${qr.path}"/></svg>`
    : "";
  const words = `<figcaption><b>${title}</b>${caption.lines.map(escaped).join("<br>")}</figcaption>`;
  return `<figure>${words}<div${isTall ? ' class="tall"' : ""}>${board}${code}</div></figure>\n`;
}

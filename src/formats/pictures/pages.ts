import type { Drawing } from "./drawing.ts";
import { escaped } from "./markup.ts";
import type { Caption } from "./picture.ts";

/** Millimetres. With its margin, a page fits A4, which is the narrower paper, and Letter, which is the shorter. */
const PAGE = { width: 184, height: 252, margin: 12 };
const GAP = 8;
const HEADING = 14;
const CAPTION = 7;

/** Tiles are at least big enough for a pencil if they can be, and never bigger than looks right. */
const TILE = { least: 8, most: 20 };

/** Columns and rows of boards, the fullest page first. */
const LAYOUTS = [
  [2, 3],
  [2, 2],
  [1, 3],
  [1, 2],
  [1, 1],
] as const;

type Layout = (typeof LAYOUTS)[number];

const STYLE = `@page { margin: ${PAGE.margin}mm }
body { margin: 0; color: #000; background: #fff; font: 10pt sans-serif; overflow-wrap: anywhere }
section { width: ${PAGE.width}mm; height: ${PAGE.height}mm; margin: auto; display: grid; gap: ${GAP}mm; break-inside: avoid }
section + section { break-before: page }
header { grid-column: 1 / -1; display: flex; gap: ${GAP}mm; align-items: baseline; border-bottom: 0.3mm solid; padding-bottom: 1mm }
header span { flex: 1 }
figure { margin: 0; display: flex; flex-direction: column; gap: 1mm; align-items: center; min-height: 0 }
figcaption { text-align: center }
figcaption b { display: block }
svg { flex: 0 1 auto; min-height: 0; max-width: 100% }
@media screen { section { margin: ${PAGE.margin}mm auto } }`;

/** The millimetres across a tile, if a drawing has one place in a layout. */
function tileIn([columns, rows]: Layout, { box, tile }: Drawing): number {
  const across = (PAGE.width - GAP * (columns - 1)) / columns;
  const down = (PAGE.height - HEADING - GAP * (rows - 1)) / rows - CAPTION;
  return Math.min(TILE.most, (across * tile) / box[2], (down * tile) / box[3]);
}

/** One HTML document of printable pages, written a board at a time so that there may be any number. */
export class Pages {
  private page?: { layout: Layout; task?: string; room: number };
  private count = 0;

  constructor(private readonly title: string) {}

  /** The text that follows what has been written so far. */
  add(drawing: Drawing, { title, lines, task }: Caption): string {
    const layout = LAYOUTS.find((each) => tileIn(each, drawing) >= TILE.least) ?? ([1, 1] as const);
    const { page } = this;
    const fits = page && page.room > 0 && tileIn(page.layout, drawing) >= Math.min(TILE.least, tileIn(layout, drawing));
    const before = fits && page.task === task ? "" : this.turnPage(layout, task);
    const current = this.page as NonNullable<typeof page>;
    current.room--;
    const { box, tile, markup } = drawing;
    const [width, height] = [box[2], box[3]].map((length) =>
      ((length * tileIn(current.layout, drawing)) / tile).toFixed(1),
    );
    const caption = `<figcaption><b>${escaped(title)}</b>${lines.map(escaped).join("<br>")}</figcaption>`;
    const frame = `width="${width}mm" height="${height}mm" viewBox="${box.join(" ")}" role="img" aria-label="${escaped(title)}"`;
    return `${before}<figure>${caption}<svg ${frame}>\n${markup}</svg></figure>\n`;
  }

  end(): string {
    return `${this.endPage()}</body>\n</html>\n`;
  }

  private turnPage(layout: Layout, task = ""): string {
    const ending = this.endPage();
    const [columns, rows] = layout;
    this.page = { layout, task: task || undefined, room: columns * rows };
    const grid = `grid-template: auto repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    const heading = `<header><b>${escaped(this.title)}</b><span>${escaped(task)}</span>${++this.count}</header>`;
    return `${ending}<section style="${grid}">\n${heading}\n`;
  }

  /** Before the first page comes the start of the document. */
  private endPage(): string {
    if (this.page) return "</section>\n";
    const head = `<meta charset="utf-8">\n<title>${escaped(this.title)}</title>\n<style>\n${STYLE}\n</style>`;
    return `<!doctype html>\n<html lang="en">\n<head>\n${head}\n</head>\n<body>\n`;
  }
}

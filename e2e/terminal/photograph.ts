import { chromium } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../../scripts/setup/chromium.js";
import type { Emulator } from "../../src/terminal/emulator.testing.ts";
import { boxGlyph, QUADRANTS } from "../../src/terminal/glyphs.ts";

export interface Shot {
  readonly cells: Emulator["cells"];
  /** Whether the terminal's own background is white. */
  readonly light?: boolean;
}

const [WIDTH, HEIGHT] = [10, 20];

export const TERMINAL_FONT = "16.6px 'DejaVu Sans Mono',Menlo,Consolas,monospace";

const BASIC =
  "000000 cd3131 0dbc79 b59b00 2472c8 bc3fbc 11a8cd bbbbbb 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29d8db ffffff".split(
    " ",
  );

function css(colour: number, trueColour: boolean, own: string): string {
  if (colour < 0) return own;
  if (trueColour) return `#${colour.toString(16).padStart(6, "0")}`;
  if (colour < 16) return `#${BASIC[colour]}`;
  const level = (step: number) => (step ? 55 + 40 * step : 0);
  const channels = [36, 6, 1].map((place) =>
    colour > 231 ? 10 * colour - 2312 : level(Math.floor((colour - 16) / place) % 6),
  );
  return `rgb(${channels})`;
}

type Bar = [x: number, y: number, width: number, height: number];

/** Like most terminals, this draws lines and blocks itself, so that they meet whatever the font. */
const BARS = new Map<string, Bar[]>();
for (const [bits, glyph] of [...QUADRANTS].entries()) {
  BARS.set(
    glyph,
    [0, 1, 2, 3].filter((at) => bits & (1 << at)).map((at) => [(at & 1) * 5, (at >> 1) * 10, 5, 10]),
  );
}
for (let pair = 16; pair < 256; pair++) {
  const [all, heavy] = [pair >> 4, pair & (pair >> 4) & 15];
  const limbs = [0, 1, 2, 3]
    .filter((at) => all & (1 << at))
    .map((at): Bar => {
      const half = heavy & (1 << at) ? 2 : 0.75;
      const length = (at % 2 ? WIDTH : HEIGHT) / 2 + half;
      return at % 2
        ? [at === 1 ? 5 - half : 0, 10 - half, length, 2 * half]
        : [5 - half, at === 2 ? 10 - half : 0, 2 * half, length];
    });
  BARS.set(boxGlyph({ all, heavy }), limbs);
}

export function drawing({ cells, light }: Shot): string {
  const [ownInk, ownPaper] = light ? ["#222", "#fff"] : ["#ccc", "#111"];
  const parts = cells.flatMap((row, y) =>
    row.map(({ glyph, trueColour, bold, dim, reversed, ...cell }, x) => {
      const colours = [css(cell.ink, trueColour, ownInk), css(cell.paper, trueColour, ownPaper)];
      const [ink, paper] = reversed ? colours.reverse() : colours;
      const bar = ([left, top, width, height]: Bar) =>
        `<rect x="${x * WIDTH + left}" y="${y * HEIGHT + top}" width="${width}" height="${height}"/>`;
      const letter = `<text x="${x * WIDTH}" y="${y * HEIGHT + 15.5}" font-weight="${bold ? 700 : 400}">&#${glyph.codePointAt(0)};</text>`;
      const face = BARS.get(glyph)?.map(bar).join("") ?? letter;
      return [
        `<g fill="${paper}">${bar([0, 0, WIDTH, HEIGHT])}</g>`,
        `<g fill="${ink}" opacity="${dim ? 0.5 : 1}">${face}</g>`,
      ];
    }),
  );
  const size = `width="${cells[0].length * WIDTH}" height="${cells.length * HEIGHT}"`;
  const [{ paper, trueColour }] = cells[0];
  const window = `padding:12px;border-radius:10px;background:${css(paper, trueColour, ownPaper)}`;
  return `<svg ${size} style="${window}" shape-rendering="crispEdges">${[0, 1].flatMap((layer) => parts.map((part) => part[layer])).join("")}</svg>`;
}

/** Saves what some emulators showed as one picture, in rows of `columns`. */
export async function photograph(shots: readonly Shot[], path: string, { columns = 1, scale = 1 } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    const page = await browser.newPage({ deviceScaleFactor: scale });
    const layout = `display:inline-grid;grid-template-columns:repeat(${columns},auto);gap:12px`;
    await page.setContent(`<main style="${layout};font:${TERMINAL_FONT}">${shots.map(drawing).join("")}</main>`);
    await page.locator("main").screenshot({ path, omitBackground: true });
  } finally {
    await browser.close();
  }
}

import type { Drawing } from "./drawing.ts";
import { escaped } from "./markup.ts";

/** The words that go with a board. */
export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
  /** What to do with a board of its kind. A page of boards says it once. */
  readonly task?: string;
}

/** Pixels. */
const TILE = 48;
const MARGIN = 16;
const LEAST_WIDTH = 320;
const TITLE = { size: 20, step: 27, weight: "bold" };
const LINE = { size: 14, step: 20, weight: "normal" };

/** SVG cannot wrap text, so this breaks it where letters of a generous width would. */
function wrapped(text: string, most: number): string[] {
  const wide = /[\u1100-\u{10ffff}]/u.test(text.replace(/[\u2000-\u2bff]/g, "")) ? 2 : 1;
  const length = Math.max(1, Math.floor(most / wide));
  return (text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{1,${length}}`, "gu")) ?? []).map((line) =>
    line.trim(),
  );
}

/** A standalone SVG document: the caption, and under it the drawings side by side. */
export function writePicture(drawings: readonly Drawing[], { title, lines, task }: Caption): string {
  const sizes = drawings.map(({ box, tile }) => [box[2], box[3]].map((length) => Math.round((length * TILE) / tile)));
  const boardsWidth = sizes.reduce((sum, [across]) => sum + across + MARGIN, -MARGIN);
  const inner = Math.max(LEAST_WIDTH, boardsWidth);
  let y = MARGIN;
  const write = (text: string, { size, step, weight }: typeof LINE) =>
    wrapped(text, inner / (0.56 * size)).map((line) => {
      y += step;
      return `<text x="${MARGIN + 4}" y="${y - 7}" font-size="${size}" font-weight="${weight}">${escaped(line)}</text>\n`;
    });
  const words = [...write(title, TITLE), ...[...lines, task ?? ""].flatMap((line) => write(line, LINE))];
  let x = MARGIN + Math.round((inner - boardsWidth) / 2);
  const boards = drawings.map(({ box, markup }, index) => {
    const [width, height] = sizes[index];
    const place = `x="${x}" y="${y + 4}" width="${width}" height="${height}"`;
    x += width + MARGIN;
    return `<svg ${place} viewBox="${box.join(" ")}">\n${markup}</svg>\n`;
  });
  const [width, height] = [inner + 2 * MARGIN, y + 4 + Math.max(...sizes.map(([, down]) => down)) + MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif">\n`,
    `<title>${escaped(title)}</title>\n<rect width="${width}" height="${height}" fill="#fff"/>\n`,
    ...words,
    ...boards,
    "</svg>\n",
  ].join("");
}

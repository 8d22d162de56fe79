import type { Meter, Status } from "../app/play/status.ts";
import { clamp } from "../pipes/clamp.ts";
import { bold, type CellColour, style } from "./palette.ts";
import { gap, labelled, lineWidth, shortened, type TextLine, type TextSpan, widthOf } from "./text.ts";

/** A cell of fuse, as its dots burn away. */
const FUSE = " ⠄⠆⠦⠶";

/** Narrower than this, the figures need a row of their own. */
const ONE_ROW = 78;

/** The room kept for a replay's figures, so that its bar does not shrink under the pointer as the score grows. */
const FIGURES = 36;

/** Beside a meter, a rival's name must leave room for the title. */
const LABEL = 8;

export function headerHeight(width: number): number {
  return width < ONE_ROW ? 2 : 1;
}

/** The title, the meter and the figures, in one row or two. */
export function headerLines(status: Status, width: number, height: number): TextLine[] {
  const { meter } = status;
  // In one row, what the title says already is not worth the room.
  const stats = status.stats.filter(({ value }, at) => at > 0 || height > 1 || !status.title.startsWith(`${value}. `));
  const longest = meter && height === 1 ? LABEL : width;
  const figures = stats.flatMap(({ label, value }) => labelled(shortened(label, longest), value));
  const name = (room: number): TextLine => {
    const note =
      status.assisted && room >= Math.min(24, widthOf(status.title) + 9) ? " assisted" : status.assisted ? "*" : "";
    return [
      [briefTitle(status.title, room - note.length), bold("water")],
      [note, style("muted")],
    ];
  };
  const room = width - lineWidth(figures);
  if (!meter)
    return height > 1 && room < widthOf(status.title) + 9
      ? [name(width), squeezed(figures, width)]
      : [spread(name(room), figures, width)];
  if (height > 1) return [spread(name(room), figures, width), meterLine(meter, width, true)];
  // A replay's title is under the board too, and a long bar is easier to seek on.
  if (meter.kind === "replay") return [spread(meterLine(meter, Math.min(room, width - FIGURES), true), figures, width)];
  const title = name(room - 35);
  return [[...title, gap(2), ...meterLine(meter, room - lineWidth(title) - 2), ...figures]];
}

/** A title loses its last clauses whole, before any word is cut. */
function briefTitle(title: string, room: number): string {
  const comma = title.lastIndexOf(", ");
  return widthOf(title) > room && comma > 0 ? briefTitle(title.slice(0, comma), room) : shortened(title, room);
}

function spread(left: TextLine, right: TextLine, width: number): TextLine {
  return [...left, gap(width - lineWidth(left) - lineWidth(right)), ...right];
}

function squeezed(figures: TextLine, width: number): TextLine {
  const spacing = lineWidth(figures) - 2 > width ? 1 : 0;
  return figures.map(([text, pen], at) => [at % 2 ? text : text.slice(at === 0 ? 2 : spacing), pen]);
}

function meterLine(meter: Meter, width: number, alone = false): TextLine {
  // The bar keeps its place as the words change.
  const label = `${meter.label} `[alone ? "padEnd" : "padStart"](meter.kind === "replay" ? 13 : 10);
  const text = ` ${meter.text}`.padEnd(meter.kind === "replay" ? 12 : 16);
  const bar = barOf(meter, Math.max(4, width - label.length - text.length));
  return [[label, meter.kind === "cleared" ? bold("accent") : style("muted")], ...bar, [text, bold("text")]];
}

function barOf({ kind, fraction, planned = 0 }: Meter, width: number): TextLine {
  const filled = clamp(fraction, 0, 1) * width;
  return Array.from({ length: width }, (_, at): TextSpan => {
    if (kind === "fuse") return fuseCell(Math.ceil(4 * (filled - at)), fraction < 0.2 ? "danger" : "accent");
    const target = kind === "replay" ? ({ seek: true } as const) : undefined;
    if (kind === "replay" && at === Math.round(fraction * (width - 1))) return ["●", bold("accent"), target];
    if (at + 0.5 <= filled) return ["━", kind === "cleared" ? bold("accent") : style("water"), target];
    return at + 0.5 <= planned * width ? ["─", style("text")] : ["┄", style("faint"), target];
  });
}

/** The spark is in the first cell that has no dots left. */
function fuseCell(dots: number, ink: CellColour): TextSpan {
  if (dots > 0) return [FUSE[Math.min(4, dots)], bold(ink)];
  return dots > -4 ? ["*", bold("danger")] : ["┄", style("faint")];
}

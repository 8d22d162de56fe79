import type { Meter, Status } from "../play/stage.ts";
import type { Look } from "./look.ts";
import { bold, type Colour, style } from "./palette.ts";
import { type Line, lineWidth, type Span } from "./screen.ts";
import { shortened, widthOf } from "./text.ts";

const EIGHTHS = " ▏▎▍▌▋▊▉";

/** Narrower than this, the figures need a row of their own. */
const ONE_ROW = 78;

export function headerHeight(width: number): number {
  return width < ONE_ROW ? 2 : 1;
}

/** The title, the meter and the figures, in one row or two. */
export function headerLines(status: Status, width: number, height: number, look: Look): Line[] {
  const { meter } = status;
  const figures = status.stats.flatMap(({ label, value }): Span[] => [
    [`  ${label} `, style("muted")],
    [value, bold("text")],
  ]);
  const name = (room: number): Line => {
    const note = status.assisted && room > 24 ? " assisted" : status.assisted ? "*" : "";
    return [
      [shortened(status.title, room - note.length), bold("water")],
      [note, style("muted")],
    ];
  };
  const room = width - lineWidth(figures);
  if (!meter)
    return height > 1 && room < 20 ? [name(width), squeezed(figures, width)] : [spread(name(room), figures, width)];
  if (height > 1) return [spread(name(room), figures, width), meterLine(meter, width, look)];
  const title = name(Math.min(widthOf(status.title) + 1, room - 38));
  return [[...title, gap(2), ...meterLine(meter, room - lineWidth(title) - 2, look), ...figures]];
}

function gap(width: number): Span {
  return [" ".repeat(Math.max(0, width)), style("text")];
}

function spread(left: Line, right: Line, width: number): Line {
  return [...left, gap(width - lineWidth(left) - lineWidth(right)), ...right];
}

function squeezed(figures: Line, width: number): Line {
  const spacing = lineWidth(figures) - 2 > width ? 1 : 0;
  return figures.map(([text, pen], at) => [at % 2 ? text : text.slice(at === 0 ? 2 : spacing), pen]);
}

function meterLine(meter: Meter, width: number, look: Look): Line {
  // The bar keeps its place as the words change.
  const label = `${meter.label} `.padEnd(meter.kind === "replay" ? 13 : 10);
  const text = ` ${meter.text}`.padEnd(meter.kind === "replay" ? 12 : 16);
  const bar = barOf(meter, Math.max(4, width - label.length - text.length), look);
  return [[label, style("muted")], ...bar, [text, bold("text")]];
}

function barOf({ kind, fraction, planned = 0 }: Meter, width: number, { shaded, ascii }: Look): Line {
  const eighths = Math.round(Math.max(0, Math.min(1, fraction)) * width * 8);
  const ink: Colour = kind !== "fuse" ? "water" : fraction < 0.2 ? "danger" : "accent";
  const target = kind === "replay" ? ({ seek: true } as const) : undefined;
  return Array.from({ length: width }, (_, at): Span => {
    const part = eighths - 8 * at;
    const joined = at < Math.round(planned * width);
    const track = joined ? "dryTube" : "floorOdd";
    if (part >= (ascii ? 4 : 8)) return ["█", style(ink, "floorOdd"), target];
    if (shaded || (part > 0 && !ascii)) return [EIGHTHS[Math.max(0, part)], style(ink, track), target];
    return [joined ? "░" : "·", style(joined ? "water" : "faint"), target];
  });
}

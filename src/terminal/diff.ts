import { parametersOf, type TerminalLook } from "./look.ts";
import { BLANK, type CellStyle } from "./palette.ts";
import type { Cells } from "./screen.ts";
import { isSimple } from "./text.ts";

/** Between these, a terminal that can will show the frame all at once. */
const [BEGIN, END] = ["\x1b[?2026h", "\x1b[?2026l"];

/** What to send to a terminal that shows `before` (or anything, if undefined) so that it shows `after`. */
export function diff(before: Cells | undefined, after: Cells): string {
  const { width, glyphs, styles, look } = after;
  const known = before?.width === width && before.height === after.height && alike(before.look, look);
  // A style costs more bytes than a jump does, so each is selected once, for all its cells.
  const changed = new Map<CellStyle, number[]>();
  for (let at = 0; at < glyphs.length; at++) {
    if (glyphs[at] === "" || (known && glyphs[at] === before.glyphs[at] && styles[at] === before.styles[at])) continue;
    // Not every terminal clears in the background that it is given.
    if (!known && glyphs[at] === " " && styles[at] === BLANK && !look.shaded && !look.papered) continue;
    const cells = changed.get(styles[at]);
    if (cells) cells.push(at);
    else changed.set(styles[at], [at]);
  }

  let out = known ? "" : `\x1b[${parametersOf(BLANK, look)}m\x1b[2J`;
  let cursor = -1;
  for (const [style, cells] of changed) {
    out += `\x1b[${parametersOf(style, look)}m`;
    for (const at of cells) {
      out += jump(cursor, at, width) + glyphs[at];
      // Terminals disagree on how wide a rare character is, so the next cell must not depend on it.
      cursor = (at + 1) % width > 0 && (glyphs[at] === " " || isSimple(glyphs[at])) ? at + 1 : -1;
    }
  }
  if (out) out += longLines(after);
  return out && BEGIN + out + END;
}

/** Writes each long line again in one piece, and lets the terminal wrap it, so that selecting it copies it unbroken. */
function longLines({ runOn, width, glyphs, styles, look }: Cells): string {
  const lines = [...runOn]
    .filter((y) => !runOn.has(y - 1))
    .map((first) => {
      let last = first;
      while (runOn.has(last)) last++;
      const text = glyphs
        .slice(first * width, (last + 1) * width)
        .join("")
        .trimEnd();
      return `\x1b[${first + 1};1H\x1b[${parametersOf(styles[first * width], look)}m\x1b[?7h${text}\x1b[?7l`;
    });
  return lines.join("");
}

function alike(one: TerminalLook, other: TerminalLook): boolean {
  return (Object.keys(one) as (keyof TerminalLook)[]).every((key) => one[key] === other[key]);
}

function jump(from: number, to: number, width: number): string {
  if (from === to) return "";
  const row = Math.floor(to / width);
  const column = to % width;
  return from >= 0 && to > from && to - from <= column ? `\x1b[${to - from}C` : `\x1b[${row + 1};${column + 1}H`;
}

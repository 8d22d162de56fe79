import { COPYING } from "../../messages/terminal.ts";
import { type CellStyle, style } from "../palette.ts";
import type { CellBox, TextLine } from "../screen.ts";
import { padded, widthOf, wrapped } from "../text.ts";

/** Rows that the rest of the menu needs. */
const OTHER_ROWS = 8;

/** Not every terminal lets a program copy, so the text is there to be selected, if all of it can be. */
export function copyableLines(
  text: string,
  box: CellBox,
  paragraph: (text: string, pen: CellStyle) => TextLine[],
): TextLine[] {
  const lines = text.split("\n").map((line) => wrapped(line || " ", box.width));
  const rows = lines.flat();
  if (rows.length > box.height - OTHER_ROWS) return paragraph(COPYING.tooLong, style("muted"));
  const width = Math.max(...rows.map(widthOf));
  // A code or a link has no space to break at, so each of its rows but the last is full and runs on into the next.
  const shown = lines.flatMap((parts) =>
    parts.map(
      (part, at): TextLine => [
        [padded(part, width), style("accent"), undefined, at < parts.length - 1 && widthOf(part) === box.width],
      ],
    ),
  );
  return [...shown, [], ...paragraph(COPYING.select, style("muted"))];
}

import { headerOn } from "../parsing/headers.ts";
import { BOARD_LIMIT } from "../parsing/limits.ts";
import type { Lines, Span } from "../parsing/lines.ts";

const SOURCE = /[\^>v<]/i;

/** The rows of a laying board. In ASCII a row of nothing but `-` looks like a divider, and is told apart here. */
export function levelRows(lines: Lines): Span[] {
  const rows: Span[] = [];
  for (;;) {
    for (const row of lines) if (rows.push(row) > BOARD_LIMIT.side) return rows;
    const { divider } = lines;
    if (!divider || !isRow(divider, rows, lines.fork())) return rows;
    rows.push(divider);
    lines.advance();
  }
}

/** It is a row if it is as wide as the board, and cannot be standing between two boards. */
function isRow(dashes: Span, above: readonly Span[], ahead: Lines): boolean {
  const width = dashes.text.length;
  if (above.length > BOARD_LIMIT.side || above.some(({ text }) => text.length !== width)) return false;
  if (!above.some(({ text }) => SOURCE.test(text))) return true;
  do ahead.advance();
  while (ahead.divider?.text === dashes.text);
  // At the very end, the usual three dashes are a divider, as are any under a board that is not in ASCII.
  if (!ahead.next) return width > 3 && above.some(({ text }) => /[-|+]/.test(text));
  const goesOn = (row: Span) => row.text.length === width && !headerOn(row) && /^[-.#|+\w─│└┌┐┘┼]+$/.test(row.text);
  for (const row of ahead) if (!goesOn(row) || SOURCE.test(row.text)) return false;
  return true;
}

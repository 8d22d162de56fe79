import { readBoard } from "../formats/boards/boards.ts";
import { glyphOf } from "../formats/boards/glyph.ts";

/** Boards from rows that are separated by spaces. */
export function drawnTap(rows, tap = 0, drain = 0) {
  return readBoard(`mode: tap\ntap: ${tap}\ndrain: ${drain}\n${rows.replaceAll(" ", "\n")}`);
}

export function drawnNet(rows, headers = "") {
  return readBoard(`mode: net\n${headers}\n${rows.replaceAll(" ", "\n")}`);
}

/** Draws a value for each square, as rows that are separated by spaces. */
export function picture({ grid, tiles }, values = tiles, draw = glyphOf) {
  return Array.from(values, (value, square) => (square && square % grid.width === 0 ? " " : "") + draw(value)).join("");
}

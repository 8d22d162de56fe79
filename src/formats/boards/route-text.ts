import { PIPES } from "../../laying/piece.ts";
import type { RouteBoard } from "../../laying/route/board.ts";
import type { Mask } from "../../pipes/side.ts";
import { FormatError, type TextPlace } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { BOARD_LIMIT } from "../parsing/limits.ts";
import type { Lines } from "../parsing/lines.ts";
import { refuse } from "../parsing/value.ts";
import { glyphOf, typedMask } from "./glyph.ts";
import { levelRows, readGround, readTitles, titleHeaders, tunnelHeaders } from "./ground.ts";
import { readLegend, writeLegend } from "./legend.ts";
import { writeGlyphRows } from "./picture.ts";

export const ROUTE_KEYS = ["mode", "tray", "name", "note", "title", "tunnel-rows", "tunnel-columns"];

export function readRoute(headers: Headers, lines: Lines, start: TextPlace): RouteBoard {
  const drawn = levelRows(lines);
  const legend = readLegend(headers, "route", drawn);
  headers.allow(ROUTE_KEYS, "route");
  const titles = readTitles(headers);
  const tray = headers.take("tray", readTray) ?? [];
  return { mode: "route", ...titles, ...readGround(headers, drawn, legend, start), tray };
}

function readTray(header: Header): Mask[] {
  const tray: Mask[] = [];
  for (const item of itemsOf(header, /[^\s,;]/gu)) {
    const mask = PIPES.find((shape) => shape === typedMask(item.text));
    tray.push(mask ?? refuse(item, "a list of pipes (─ │ └ ┌ ┐ ┘ ┼, typed - | L F 7 J +)"));
    if (tray.length > BOARD_LIMIT.side ** 2) {
      throw new FormatError("the tray holds more pieces than the largest board has squares.", item.place);
    }
  }
  return tray;
}

/** Pieces that can still be lifted are written as `pipe`. */
export function writeRoute(board: RouteBoard): string {
  const { headers: legend, characters } = writeLegend(board);
  const tray = ["tray:", ...board.tray.map(glyphOf)].join(" ");
  const picture = writeGlyphRows(board.grid, (square) => characters[square]);
  return `${writeHeaders([["mode", "route"], ...titleHeaders(board)])}${tray}\n${writeHeaders(tunnelHeaders(board.grid))}${legend}${picture}`;
}

import { maskAt } from "../../formats/boards/glyph.ts";
import type { Sign, Sketch, SketchSquare } from "../../game/sketch.ts";
import type { Item } from "./menu.ts";

/** Light pipe is dry, heavy pipe is wet, and double pipe holds a rival's water. */
const PICTURES = {
  rush: ["╺━┓.┌", "..┃.│", "..┗━┘"],
  expert: ["─.╺┓│", "┐..┗┘", "│.└.."],
  campaign: ["╺┓#.*", ".┃┏┓│", "#┗┛┗┘"],
  duel: ["━┓.╔═", "┏┛.╚╗", "┗─.─╝"],
  online: ["╺━┓..", "..┗═╗", "..╔═╝"],
  route: ["╺━┓.┐", "#.┃..", "└.┗.D"],
  tap: ["┐┃┌┤─", "├┗━┓└", "─┘┌┃┐"],
  net: ["╺┳╸╻╷", "╺╋━┫└", "╺┛╺┛╴"],
  bonus: ["...┐.", "┏┓.v.", "╹┗━─┘"],
  daily: ["╺━━━┓", "┏━━━┛", "┗━*.."],
  records: ["...╻*", ".╻╻┃┃", "╻┃┃┃┃"],
  editor: ["╺─┐.#", "#.└+.", "....D"],
};

export type Pictured = keyof typeof PICTURES;

const SIGNS: Readonly<Record<string, Sign>> = { "#": "blocked", "*": "bonus", D: "drain", "+": "cursor", v: "falling" };

function squareOf(glyph: string): SketchSquare {
  const mask = maskAt(glyph, 0) ?? 0;
  const rival = /[═-╬]/.test(glyph);
  return { mask, wet: rival || /[━┃┏┓┗┛┣┫┳┻╋╸╹╺╻]/.test(glyph) ? mask : 0, rival, sign: SIGNS[glyph] };
}

/** A way to play, as a small picture of itself. */
export function modePicture(mode: Pictured): Sketch {
  const rows = PICTURES[mode];
  return { width: rows[0].length, height: rows.length, squares: [...rows.join("")].map(squareOf) };
}

/** An item that shows its way to play. */
export function pictured(mode: Pictured, [label, detail]: readonly [string, string], choose: () => void): Item {
  return { label, detail, picture: modePicture(mode), choose };
}

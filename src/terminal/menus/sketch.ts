import type { Sign, Sketch, SketchSquare } from "../../game/sketch.ts";
import { EAST, HORIZONTAL, WEST } from "../../pipes/side.ts";
import { boxGlyph } from "../glyphs.ts";
import { type CellColour, style } from "../palette.ts";
import type { ClickTarget, TextLine, TextSpan } from "../text.ts";

const SIGNS: Record<Sign, readonly [glyph: string, colour: CellColour]> = {
  blocked: ["▒", "fixedTube"],
  source: ["●", "water"],
  drain: ["◎", "coach"],
  bonus: ["★", "accent"],
  reservoir: ["≈", "text"],
  pump: ["»", "accent"],
  "one-way": ["›", "special"],
  cursor: ["+", "accent"],
  falling: ["↓", "accent"],
};

/** A thumbnail, two cells to a square. */
export function sketchLines({ width, height, squares }: Sketch, target?: ClickTarget): TextLine[] {
  const pipe = ({ mask, wet, rival }: SketchSquare): TextSpan => [
    mask ? boxGlyph({ all: mask, heavy: wet, double: rival ? wet : undefined }) : "·",
    style(rival ? "special" : wet ? "water" : mask ? "dry" : "faint", "floor"),
    target,
  ];
  const gap: TextSpan = [" ", style("text", "floor"), target];
  return Array.from({ length: height }, (_, row) => [
    gap,
    ...squares.slice(row * width, (row + 1) * width).flatMap((square, column): TextSpan[] => {
      const { mask, wet, sign } = square;
      const joined = mask & EAST && column + 1 < width && squares[row * width + column + 1].mask & WEST;
      const joint = joined ? pipe({ ...square, mask: HORIZONTAL, wet: wet & EAST ? HORIZONTAL : 0 }) : gap;
      return [sign ? [SIGNS[sign][0], style(SIGNS[sign][1], "floor"), target] : pipe(square), joint];
    }),
  ]);
}

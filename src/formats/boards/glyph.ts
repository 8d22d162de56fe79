import type { Mask } from "../../pipes/side.ts";

/** Every way to draw each mask: light first, then heavy, mixed, double, rounded and dashed. */
const DRAWINGS =
  ". ╵╹ ╶╺ └┕┖┗╘╙╚╰ ╷╻ │┃║╽╿┆┇┊┋╎╏ ┌┍┎┏╒╓╔╭ ├┝┞┟┠┡┢┣╞╟╠ ╴╸ ┘┙┚┛╛╜╝╯ ─━═╼╾┄┅┈┉╌╍ ┴┵┶┷┸┹┺┻╧╨╩ ┐┑┒┓╕╖╗╮ ┤┥┦┧┨┩┪┫╡╢╣ ┬┭┮┯┰┱┲┳╤╥╦ ┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬".split(
    " ",
  );

const MASKS = new Map(DRAWINGS.flatMap((glyphs, mask) => [...glyphs].map((glyph) => [glyph.charCodeAt(0), mask])));

/** The light box character with these limbs. A blank is a full stop. */
export function glyphOf(mask: Mask): string {
  return DRAWINGS[mask][0];
}

/** The limbs of the box character at a position in some text, or undefined if there is none there. */
export function maskAt(text: string, at: number): Mask | undefined {
  return MASKS.get(text.charCodeAt(at));
}

/** The keys that stand for a laying board's pipes. */
const ASCII: Readonly<Record<string, string>> = { "-": "─", "|": "│", "+": "┼", L: "└", J: "┘", 7: "┐", F: "┌" };

/** The limbs of a pipe, drawn as a box character or typed in ASCII. */
export function typedMask(character: string): Mask | undefined {
  return maskAt(ASCII[character.toUpperCase()] ?? character, 0);
}

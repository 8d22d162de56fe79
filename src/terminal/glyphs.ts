import { maskAt } from "../formats/boards/glyph.ts";
import { EAST, HORIZONTAL, type Mask, NORTH, SOUTH, VERTICAL, WEST } from "../pipes/side.ts";

/** Each limb is absent (0), light (1) or heavy (2), and the index is north + 3·east + 9·south + 27·west. */
const BOX = [" ╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣", "╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊", "╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋"].join("");

/** By mask. Unicode has no half of a double or a dotted line, and no dotted corner. */
const DOUBLE = " ╵╶╚╷║╔╠╴╝═╩╗╣╦╬";
const DOTTED = " ╵╶╰╷┆╭├╴╯┄┴╮┤┬┼";

/** By the quarters that are filled: top left 1, top right 2, bottom left 4, bottom right 8. */
export const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** The limbs in one character, and which of them are drawn in each special way. */
export interface Limbs {
  readonly all: Mask;
  readonly heavy: Mask;
  readonly double?: Mask;
  readonly dotted?: Mask;
}

export function boxGlyph({ all, heavy, double, dotted }: Limbs): string {
  if (double === all) return DOUBLE[all];
  if (dotted === all) return DOTTED[all];
  const weight = (side: Mask) => (all & side ? (heavy & side ? 2 : 1) : 0);
  return BOX[weight(NORTH) + 3 * weight(EAST) + 9 * weight(SOUTH) + 27 * weight(WEST)];
}

/** Half a level line is left out: a whole dash would seem to join the next tile. */
export function asciiGlyph({ all, heavy, dotted }: Limbs): string {
  if (all === HORIZONTAL) return heavy ? "=" : dotted === all ? "." : "-";
  if (all === VERTICAL) return heavy ? "H" : dotted === all ? ":" : "|";
  if (all === NORTH) return heavy ? '"' : "'";
  if (all === SOUTH) return heavy ? "n" : ",";
  if (all === EAST || all === WEST) return " ";
  return heavy ? "#" : "+";
}

/** Each sign that the game uses, then the one that stands in for it. */
const SIGNS =
  "▲^ ►> ▼v ◄< ↑^ →> ↓v ←< ↕I ↔= ★* ☆. ·. °o ○o ●O •* □l ■L ▣@ ╱/ ╲\\ ▓X ◉@ ◎D ◆# ≈~ »> «< ×x …~ ›> ━= ┄. ┆: ⠄- ⠆- ⠦= ⠶= █# ▄_ ■# □. ▒% ░: ‘' ’' “\" ”\" –- —-";

const STAND_INS = new Map(SIGNS.split(" ").map((pair) => [pair[0], pair[1]]));

/** The nearest ASCII to one character on the screen. */
export function asciiFor(glyph: string): string {
  const [letter] = glyph.normalize("NFD");
  if (letter <= "~") return letter;
  const mask = maskAt(glyph, 0);
  if (mask === undefined || STAND_INS.has(glyph)) return STAND_INS.get(glyph) ?? "?";
  return mask & HORIZONTAL && mask & VERTICAL ? "+" : mask & VERTICAL ? "|" : "-";
}

/** An elbow in a sentence has no limbs beside it to show its shape, so it is written as it is typed in a level. */
export function withTypedElbows(text: string): string {
  return text.replace(/[└┌┐┘]/g, (elbow) => "LF7J"["└┌┐┘".indexOf(elbow)]);
}

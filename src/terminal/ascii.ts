import { maskAt } from "../formats/boards/glyph.ts";
import { HORIZONTAL, VERTICAL } from "../pipes/side.ts";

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

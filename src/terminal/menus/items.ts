import type { Item } from "../../app/menus/menu.ts";
import type { TerminalLook } from "../look.ts";
import { CHOSEN, style } from "../palette.ts";
import { centred, gap, padded, paragraph, shortened, type TextLine, type TextSpan, widthOf } from "../text.ts";

const VALUE_WIDTH = 9;
const LEAST_WIDTH = 28;

function asideOf({ detail, value, action, adjust }: Item, look: TerminalLook): string {
  if (adjust) return " ".repeat(Math.max(VALUE_WIDTH, widthOf(value ?? "")) + 4);
  return value ?? detail ?? (action ? look.keyLabel(action) : "");
}

/** One line an item, all of one width. `first` is the index in its menu of the first of them. */
export function itemLines(
  items: readonly Item[],
  first: number,
  focus: number,
  most: number,
  look: TerminalLook,
): TextLine[] {
  const aside = (item: Item) => asideOf(item, look);
  const longest = (text: (item: Item) => string) => Math.max(...items.map((item) => widthOf(text(item))));
  const [labels, asides] = [longest(({ label }) => label), longest(aside)];
  const width = Math.min(most, Math.max(LEAST_WIDTH, labels + asides + 7));
  const labelWidth = Math.max(Math.min(labels, width >> 1), width - asides - 7);
  const asideWidth = width - labelWidth - 7;

  const rows = items.map((item, at): TextLine => {
    const index = first + at;
    const chosen = index === focus;
    const pen = (ink: "text" | "muted") => (chosen ? style("page", "accent") : style(item.disabled ? "faint" : ink));
    const target = { item: index };
    const label: TextSpan = [
      `${chosen ? " › " : "   "}${padded(item.label, labelWidth)}  `,
      chosen ? CHOSEN : pen("text"),
      target,
    ];
    if (!item.adjust || item.value === undefined)
      return [label, [`${padded(aside(item), asideWidth)}  `, pen("muted"), target]];
    return [
      label,
      [item.end === -1 ? "  " : "◄ ", pen("muted"), { item: index, by: -1 }],
      [centred(shortened(item.value, asideWidth - 4), asideWidth - 4), pen("text"), target],
      [item.end === 1 ? "    " : " ►  ", pen("muted"), { item: index, by: 1 }],
    ];
  });
  const cut = items.map((item) => (widthOf(aside(item)) > asideWidth && !item.adjust ? aside(item) : ""));
  return [...rows, ...inFull(cut, focus - first, width)];
}

/** The chosen one of the asides that were `cut`, in rows enough for any of them, so that the list keeps its place. */
function inFull(cut: readonly string[], chosen: number, width: number): TextLine[] {
  const paragraphs = cut.map((text) => paragraph(text, width, style("text")));
  const height = Math.max(0, ...paragraphs.map(({ length }) => length));
  const rows = Array.from({ length: height }, (_, row) => paragraphs[chosen]?.[row] ?? [gap(1)]);
  return height > 0 ? [[], ...rows] : [];
}

import type { Request } from "../formats/saves/save.ts";
import { type Board, isLevel } from "../game/families.ts";
import { sizeName } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";

export function titleOf({ mode, daily, custom, difficulty, level }: Request, board: Board): string {
  const name = MODE_NAMES[mode];
  if (daily) return `Daily ${name} ${daily.date}`;
  if (isLevel(board)) return board.name ? `${custom ? "" : `${level}. `}${board.name}` : name;
  return [`${name} ${sizeName(board.grid)}`, difficulty, board.grid.wrap && "wrapping"].filter(Boolean).join(", ");
}

import type { Request } from "../formats/saves/save.ts";
import { type Board, isLevel } from "../game/families.ts";
import { sizeName } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";
import { branchingWords, OUTLINE_WORDS, TILING_WORDS } from "./tilings.ts";

export function titleOf({ mode, daily, custom, difficulty, level, outline, branching }: Request, board: Board): string {
  const name = MODE_NAMES[mode];
  if (daily) return `Daily ${name} ${daily.date}`;
  if (isLevel(board)) return board.name ? `${custom ? "" : `${level}. `}${board.name}` : name;
  const { tiling, wrap } = board.grid;
  const traits = [tiling && TILING_WORDS[tiling], outline && OUTLINE_WORDS[outline], difficulty, wrap && "wrapping"];
  return [`${name} ${sizeName(board.grid)}`, ...traits, branchingWords(branching)].filter(Boolean).join(", ");
}

import type { Request } from "../formats/saves/save.ts";
import { type Board, isLevel } from "../game/families.ts";
import type { Grid } from "../pipes/grid.ts";
import { sizeName } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";
import { branchingWords, OUTLINE_WORDS, TILING_WORDS } from "./tilings.ts";

export function titleOf(request: Request, board: Board): string {
  const { mode, daily, custom, level } = request;
  const name = MODE_NAMES[mode];
  if (daily) return `Daily ${name} ${daily.date}`;
  if (isLevel(board)) return board.name ? `${custom ? "" : `${level}. `}${board.name}` : name;
  return puzzleName(request, board.grid);
}

export function puzzleName({ mode, difficulty, outline, branching }: Request, grid: Grid): string {
  const { tiling, wrap } = grid;
  const traits = [tiling && TILING_WORDS[tiling], outline && OUTLINE_WORDS[outline], difficulty, wrap && "wrapping"];
  return [`${MODE_NAMES[mode]} ${sizeName(grid)}`, ...traits, branchingWords(branching)].filter(Boolean).join(", ");
}

import type { Request } from "../catalog/request.ts";
import { impersonal } from "../catalog/request.ts";
import { type Board, isLevel } from "../game/families.ts";
import type { Heading } from "../game/match.ts";
import type { Grid } from "../pipes/grid.ts";
import { sizeName } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";
import { RUSH } from "./rush.ts";
import { branchingWords, OUTLINE_WORDS, TILING_WORDS } from "./tilings.ts";
import { TUTORIAL } from "./tutorial.ts";
import { versusTitle } from "./versus.ts";

export function titleOf(request: Request, board: Board): string {
  const { kind, mode, daily, level } = request;
  const name = MODE_NAMES[mode];
  const versus = versusTitle(request);
  if (versus) return versus;
  if (daily) return `Daily ${name} ${daily.date}${daily.standIn ? ", stand-in" : ""}`;
  if (kind === "tutorial") return TUTORIAL.title;
  if (board.mode === "route" && board.name) return board.name;
  if (!isLevel(board)) return puzzleName(request, board.grid);
  const own = board.name ? `${kind === "campaign" ? `${level}. ` : ""}${board.name}` : board.drop ? RUSH.bonus : name;
  return [own, ...runTraits(request, board.queues)].join(", ");
}

/** What sets a game of Rush or the Campaign apart from the usual one. */
function runTraits(request: Request, queues = request.queues): string[] {
  const { kind, level = 1 } = request;
  return [...(queues === 2 ? [RUSH.expert] : []), ...(kind === "run" && level > 1 ? [RUSH.from(level)] : [])];
}

export function puzzleName({ mode, difficulty, outline, branching }: Request, grid: Grid): string {
  const { tiling, wrap } = grid;
  const traits = [
    tiling && TILING_WORDS[tiling],
    outline && OUTLINE_WORDS[outline],
    difficulty,
    wrap && mode === "net" && "wrapping",
  ];
  return [`${MODE_NAMES[mode]} ${sizeName(grid)}`, ...traits, branchingWords(branching)].filter(Boolean).join(", ");
}

/** What a replay is to say of a game that begins on a board. */
export function headingOf(request: Request, board: Board, title = titleOf(request, board)): Heading {
  return {
    title,
    level: request.level ?? (request.pack?.index ?? 0) + 1,
    request: impersonal(request),
  };
}

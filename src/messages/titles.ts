// What a game is called, in a list, a replay or a table.

import { impersonal, type Request } from "../catalog/request.ts";
import { RIVALS, rungOf } from "../catalog/rivals.ts";
import { type Board, isLevel } from "../game/families.ts";
import type { Heading } from "../game/match.ts";
import type { Grid } from "../pipes/grid.ts";
import type { TilingName } from "../pipes/tilings.ts";
import { type Outline, USUAL_BRANCHING } from "../turning/board.ts";
import { sizeName } from "./figures.ts";
import { RUSH } from "./menus.ts";
import { MODE_NAMES } from "./names.ts";
import { TUTORIAL } from "./tutorial.ts";

/** What a player sees on each tiling. */
export const TILING_WORDS: Record<TilingName, string> = {
  square: "squares",
  hexagonal: "hexagons",
  octagonal: "octagons",
  etrat: "bands",
  cube: "cubes",
  trihexagonal: "stars",
  snubsquare: "pinwheels",
  rhombitrihexagonal: "rosettes",
  triangular: "triangles",
};

const OUTLINE_WORDS: Record<Outline, string> = { hexagon: "six-sided", ring: "ring", heart: "heart" };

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

/** The title of a game for two, or undefined for any other. */
function versusTitle(request: Request): string | undefined {
  if (request.players) return "Rush together";
  if (request.kind === "against") return "One board, against";
  if (request.kind === "tutorial" && request.mode === "duel") return TUTORIAL.duelTitle;
  const rung = rungOf(request);
  return rung ? `Duel with ${RIVALS[rung - 1].name}` : request.mode === "duel" ? "Duel" : undefined;
}

/** What sets a game of Rush or the Campaign apart from the usual one. */
function runTraits(request: Request, queues = request.queues): string[] {
  const { kind, level = 1 } = request;
  return [...(queues === 2 ? [RUSH.expert] : []), ...(kind === "run" && level > 1 ? [RUSH.from(level)] : [])];
}

export function puzzleName({ mode, difficulty, outline, branching = USUAL_BRANCHING }: Request, grid: Grid): string {
  const { tiling, wrap } = grid;
  const traits = [
    tiling && TILING_WORDS[tiling],
    outline && OUTLINE_WORDS[outline],
    difficulty,
    wrap && mode === "net" && "wrapping",
    branching !== USUAL_BRANCHING && `${Math.round(100 * branching)}% branching`,
  ];
  return [`${MODE_NAMES[mode]} ${sizeName(grid)}`, ...traits].filter(Boolean).join(", ");
}

/** What a replay is to say of a game that begins on a board. */
export function headingOf(request: Request, board: Board, title = titleOf(request, board)): Heading {
  return {
    title,
    level: request.level ?? (request.pack?.index ?? 0) + 1,
    request: impersonal(request),
  };
}

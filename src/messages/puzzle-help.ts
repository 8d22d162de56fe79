import type { Puzzle } from "../turning/board.ts";
import type { Mistakes } from "../turning/compare.ts";
import type { TileHint } from "../turning/hint.ts";
import { counted } from "./figures.ts";
import { stepSentence } from "./hints.ts";
import { squarePlace } from "./names.ts";

export const UNSOLVED = {
  thinking: "Still working out the solution.",
  none: "This board has no solution.",
  unknown: "This board is too hard to solve here, so it has no par and no hints.",
};

export const PUZZLE_HELP = {
  shown: "This is the solution. Any move brings your own board back.",
  done: "There is nothing left to do.",
  late: "No answer could be found in time.",
  failed: "No answer could be found.",
  noPar: "none",
  unknownPar: "?",
  ask: "Hint",
  next: "Next",
  follow: "Turn it",
};

/** One step of a hint, as it stands under the board. */
export function hintLine(board: Puzzle, hint: TileHint, at: number, viewTurn: number): string {
  return numberedStep(stepSentence(board, hint, at, viewTurn), at, hint.steps.length);
}

export function numberedStep(sentence: string, at: number, count: number): string {
  return count > 1 ? `Step ${at + 1} of ${count}. ${sentence}` : sentence;
}

/** The same for someone who cannot see which tiles are marked. */
export function hintNews(board: Puzzle, hint: TileHint, at: number, viewTurn: number): string {
  return `Hint at ${squarePlace(board.grid, hint.steps[at].square)}. ${hintLine(board, hint, at, viewTurn)}${markedTiles(board, hint, at)}`;
}

const MOST_NAMED = 8;

/** Names the tiles of a loop or an island. Other reasons name their tiles by where they lie. */
export function markedTiles({ grid }: Puzzle, { steps }: TileHint, at: number): string {
  const { objections, involved } = steps[at];
  if (!objections.some(({ rule }) => rule === "loop" || rule === "island") || involved.length === 0) return "";
  const named = involved.slice(0, MOST_NAMED).map((square) => squarePlace(grid, square));
  return ` Marked: ${named.join("; ")}${involved.length > MOST_NAMED ? `; and ${involved.length - MOST_NAMED} more` : ""}.`;
}

export function checkSentence({ tiles, marks }: Mistakes): string {
  const count = tiles.length + marks.length;
  return count > 0 ? `${counted(count, "mistake")} marked.` : "No mistakes in what you have turned, locked or marked.";
}

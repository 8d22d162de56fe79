import { readBoard, writeBoard } from "../../formats/boards/boards.ts";
import { type Board, forOne, isLevel, isTurning } from "../../game/families.ts";
import { tileCount } from "../../turning/water.ts";
import { type BoardKind, kindOfBoard } from "./kinds.ts";

const rows = (row: string, count: number) => `${row}\n`.repeat(count);
const OPEN_LEVEL = `${rows("..........", 3)}..>.......\n${rows("..........", 3)}`;

/** Where each kind starts. */
export const BLANKS: Record<BoardKind, string> = {
  campaign: `mode: campaign\ntarget: 12\nfuse: 20\npace: 2\nscoring: planning\nreplace-delay: 0.4\nrepeat-delay: 0.3\n${OPEN_LEVEL}`,
  rush: `mode: rush\ntarget: 12\nfuse: 20\npace: 2\nscoring: planning\nrepeat-delay: 0.3\n${OPEN_LEVEL}`,
  bonus: `mode: rush\ntarget: 12\nfuse: 30\npace: 1\ndrop: yes\nscoring: planning\n${rows("..........", 6)}>.........\n`,
  route: `mode: route\ntray:\nd: drain west\n>......\n${rows(".......", 5)}......d\n`,
  tap: `mode: tap\ntap: 1\ndrain: 5\n${rows(".......", 5)}`,
  net: `mode: net\n${rows(".......", 7)}`,
};

function isBlank(board: Board): boolean {
  return writeBoard(board) === writeBoard(readBoard(BLANKS[kindOfBoard(board)]));
}

/** A level stays as it is drawn when it becomes another kind of level. Anything else starts afresh. */
export function asKind(board: Board, kind: BoardKind): Board {
  const blank = readBoard(BLANKS[kind]);
  if (!isLevel(board) || !isLevel(blank) || isBlank(board)) return blank;
  return { ...forOne(board), mode: blank.mode, drop: blank.drop };
}

/** Whether a change of kind, tiling or wrapping leaves behind something that was drawn or typed. */
export function losesDrawing(before: Board, after: Board): boolean {
  if (isLevel(before)) return !isLevel(after) && !isBlank(before);
  if (!isTurning(before)) return after.mode !== before.mode && !isBlank(before);
  if (tileCount(before) === 0 && !before.grid.walls) return false;
  if (!isTurning(after) || after.mode !== before.mode || after.grid.tiling !== before.grid.tiling) return true;
  return after.grid.wrap !== before.grid.wrap && tileCount(after) < tileCount(before);
}

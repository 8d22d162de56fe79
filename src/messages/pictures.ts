// The words on pictures and printed sheets.

import { customRequest } from "../catalog/request.ts";
import type { Caption } from "../formats/pictures/picture.ts";
import { type Board, isLevel } from "../game/families.ts";
import { isContest, type Level } from "../laying/level.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { isSolved } from "../turning/water.ts";
import { goal } from "./laying.ts";
import { titleOf } from "./titles.ts";

export const PRINTED = {
  boards: "Spillway",
  answers: "Spillway answers",
  name: "Name",
  unsolvable: "no solution",
  numbered: (number: number, title: string, remark?: string) => `${number}. ${title}${remark ? `: ${remark}` : ""}`,
};

const TASKS = {
  route: "Draw one pipe from the arrow to the drain, through every printed pipe. Use each piece below once, unturned.",
  net: "Draw each grey shape across its cell, turned so that all are joined, with no loop and no open end.",
  tap: "Draw a pipe from the top arrow to the bottom one. In each cell it must fit the grey shape, turned any way.",
};

function aimOf(level: Level): string[] {
  if (level.drop || isContest(level)) return [];
  const fuse = level.fuse === undefined ? "" : ` Fuse: ${Math.round(secondsOf(level.fuse))} s.`;
  return [goal({ level }) + fuse];
}

export function captionOf(board: Board): Caption {
  const title = titleOf(customRequest(board.mode, ""), board);
  if (isLevel(board)) return { title, lines: [...aimOf(board), ...(board.note ? [board.note] : [])] };
  if (board.mode === "route") {
    return { title, lines: board.note ? [board.note] : [], ...(board.tray.length > 0 && { task: TASKS.route }) };
  }
  const lines = board.mode === "net" && board.comment ? [board.comment] : [];
  return isSolved(board) ? { title, lines } : { title, lines, task: TASKS[board.mode] };
}

import { CHAPTERS } from "./chapters.ts";
import type { Request } from "./request.ts";

/** A chapter's palette, scenery and tune, by the chapter's place from 0. Other games borrow them. */
export type World = number;

const RUSH_LEVELS_A_WORLD = 2;
const BONUS_WORLD = 1;

const BORROWED: Partial<Record<Request["mode"], World>> = { tap: 0, route: 1, net: 2, duel: 3 };

export function chapterOf(level: number): World {
  return Math.floor((level - 1) / CHAPTERS[0].levels.length);
}

/** Where a game is set. A Rush run travels through them all, and round again. */
export function worldOf({ kind, mode, chapter }: Request, level: number): World {
  if (kind === "bonus") return (chapter ?? BONUS_WORLD) % CHAPTERS.length;
  if (mode === "campaign") return chapterOf(level) % CHAPTERS.length;
  return BORROWED[mode] ?? Math.floor((level - 1) / RUSH_LEVELS_A_WORLD) % CHAPTERS.length;
}

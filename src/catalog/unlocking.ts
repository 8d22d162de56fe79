import { CHAPTERS } from "./chapters.ts";

/** Whether the player has cleared a level, by its number from 1. */
export type Cleared = (level: number) => boolean;

/** How many levels of an open chapter that are not yet cleared may be chosen from. */
const CHOICE = 3;

/** How many levels of a chapter open the next. */
export const TO_MOVE_ON = 4;

/** The numbers of a chapter's levels. Chapters count from 0. */
export function levelsOf(chapter: number): readonly number[] {
  return CHAPTERS[chapter].levels;
}

/** The levels of a chapter that may be played. Clearing a level always opens the one after it, too. */
export function openLevels(chapter: number, cleared: Cleared): number[] {
  const reached = chapter === 0 || levelsOf(chapter - 1).filter(cleared).length >= TO_MOVE_ON;
  const levels = levelsOf(chapter);
  const offered = reached ? levels.filter((level) => !cleared(level)).slice(0, CHOICE) : [];
  return levels.filter((level) => cleared(level) || (level > 1 && cleared(level - 1)) || offered.includes(level));
}

/** The level to offer: the first that is open and not cleared after the furthest cleared, or else any that is left. */
export function nextLevel(cleared: Cleared): number {
  const open = CHAPTERS.flatMap((_, chapter) => openLevels(chapter, cleared));
  const furthest = open.findLast(cleared) ?? 0;
  const left = open.filter((level) => !cleared(level));
  return left.find((level) => level > furthest) ?? left[0] ?? furthest;
}

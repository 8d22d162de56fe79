// The shape of the Campaign, for whatever needs that without its levels: its chapters, what opens each, and their worlds.

import type { Request } from "./request.ts";

const NAMES = ["Groundwork", "Pay Dirt", "Waterworks", "Backstreets", "Underground", "High Water"];
const LEVELS_A_CHAPTER = 6;

/** Each with the numbers of its levels, which count from 1. */
export const CHAPTERS: readonly { readonly name: string; readonly levels: readonly number[] }[] = NAMES.map(
  (name, chapter) => ({
    name,
    levels: Array.from({ length: LEVELS_A_CHAPTER }, (_, place) => chapter * LEVELS_A_CHAPTER + place + 1),
  }),
);

export const CAMPAIGN_LENGTH = NAMES.length * LEVELS_A_CHAPTER;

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

/** A chapter's palette, scenery and tune, by the chapter's place from 0. Other games borrow them. */
export type World = number;

const RUSH_LEVELS_A_WORLD = 2;
const BONUS_WORLD = 1;

const BORROWED: Partial<Record<Request["mode"], World>> = { tap: 0, route: 1, net: 2, duel: 3 };

export function chapterOf(level: number): World {
  return Math.floor((level - 1) / LEVELS_A_CHAPTER);
}

/** Where a game is set. A Rush run travels through them all, and round again. */
export function worldOf({ kind, mode, chapter }: Request, level: number): World {
  if (kind === "bonus") return (chapter ?? BONUS_WORLD) % CHAPTERS.length;
  if (mode === "campaign") return chapterOf(level) % CHAPTERS.length;
  return BORROWED[mode] ?? Math.floor((level - 1) / RUSH_LEVELS_A_WORLD) % CHAPTERS.length;
}

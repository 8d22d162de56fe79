// How far the player has come in the Campaign, and up the ladder of rivals.

import { requestFor } from "../../catalog/boards.ts";
import type { Cleared } from "../../catalog/chapters.ts";
import { CAMPAIGN_LENGTH, nextLevel } from "../../catalog/chapters.ts";
import { RIVALS } from "../../catalog/rivals.ts";
import type { Profile } from "../../profile/profile.ts";

export const CAMPAIGN_LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);

export function clearedBy(profile: Profile): Cleared {
  const cleared = new Set(CAMPAIGN_LEVELS.filter((level) => profile.stars(level).stars > 0));
  return (level) => cleared.has(level);
}

export function nextCampaignLevel(profile: Profile): number {
  return nextLevel(clearedBy(profile));
}

export function everyLevelCleared(profile: Profile): boolean {
  return CAMPAIGN_LEVELS.every(clearedBy(profile));
}

export function hasBeaten(profile: Profile, rival: number): boolean {
  return [false, true].some((assisted) => profile.best(requestFor("duel", "", { rival }), assisted));
}

/** The lowest rung not yet beaten, or else the top one. */
export function nextRival(profile: Profile): number {
  return RIVALS.findIndex((_, below) => !hasBeaten(profile, below + 1)) + 1 || RIVALS.length;
}

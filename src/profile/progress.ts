// How far the player has come in the Campaign, in Rush, and up the ladder of rivals.

import { requestFor } from "../catalog/boards.ts";
import { CAMPAIGN_LENGTH, type Cleared, nextLevel } from "../catalog/chapters.ts";
import type { Request } from "../catalog/request.ts";
import { RIVALS } from "../catalog/rivals.ts";
import type { Match } from "../game/match.ts";
import type { Profile } from "./profile.ts";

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

/** The level that the player last chose to start Rush at, if they have reached it. */
export function rushStart({ settings, reached }: Profile): number {
  return Math.min(settings.rushLevel, reached);
}

/**
 * Whether a level that has just been cleared and booked ends the Campaign. Levels may be cleared in many orders, so the
 * last to be cleared for the first time does, and so does the finale. `newBest` is whether it beat an earlier clear.
 */
export function completesCampaign(profile: Profile, request: Request, match: Match, newBest: boolean): boolean {
  if (request.kind !== "campaign" || !everyLevelCleared(profile)) return false;
  const first = !newBest && profile.best(request, match.assisted)?.score === match.result(0).score;
  return first || match.level === CAMPAIGN_LENGTH;
}

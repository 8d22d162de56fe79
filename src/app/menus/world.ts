import { chapterOf, type World, worldOf } from "../../catalog/chapters.ts";
import type { Profile } from "../../profile/profile.ts";
import { nextCampaignLevel } from "./progress.ts";
import type { Screen } from "./screen.ts";

/** Where a screen is set. The title is set in the chapter that the player has reached. */
export function worldOn(screen: Screen, profile: Profile): World {
  if (screen.kind === "replay") return screen.viewer.world;
  if ("behind" in screen) return worldOn(screen.behind, profile);
  if ("session" in screen) return worldOf(screen.session.request, screen.session.match.level);
  return chapterOf(nextCampaignLevel(profile));
}

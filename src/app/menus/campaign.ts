import { CAMPAIGN_LENGTH, CHAPTERS, campaignLevel } from "../../catalog/campaign.ts";
import { points } from "../../messages/figures.ts";
import type { Profile } from "../../profile/profile.ts";
import type { MenuContext } from "./context.ts";
import { backItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

const LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);

/** The first level not yet cleared, or the last once all are. */
export function nextCampaignLevel(profile: Profile): number {
  return LEVELS.find((level) => profile.stars(level).stars === 0) ?? CAMPAIGN_LENGTH;
}

export function campaignMenu(context: MenuContext): Menu {
  const levels = LEVELS.map((level) => levelItem(context, level));
  const stars = levels.reduce((sum, item) => sum + (item.stars ?? 0), 0);
  return {
    kind: "map",
    title: "Campaign",
    text: [`${stars} of ${CAMPAIGN_LENGTH * 3} stars`],
    chapters: CHAPTERS.map(({ name }) => name),
    items: [...levels, backItem(context)],
    start: nextCampaignLevel(context.profile) - 1,
  };
}

function levelItem(context: MenuContext, level: number): Item {
  const { profile, host } = context;
  const { stars, assisted } = profile.stars(level);
  const open = level === 1 || stars > 0 || profile.stars(level - 1).stars > 0;
  const best = profile.best({ mode: "campaign", seed: "", level }, assisted);
  const record = stars > 0 && best ? `, best ${points(best.score)}${assisted ? " (assisted)" : ""}` : "";
  return {
    label: String(level),
    detail: open ? `${campaignLevel(level).name}${record}` : "Locked",
    stars,
    disabled: !open,
    choose: () => context.play({ mode: "campaign", seed: host.unique(), level }),
  };
}

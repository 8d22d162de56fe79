import { CAMPAIGN_LENGTH, CHAPTERS, campaignLevel } from "../campaign.ts";
import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";
import type { Archive } from "../profile/archive.ts";
import { points } from "../words/figures.ts";
import { backItem } from "./parts.ts";

const LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);

/** The first level not yet cleared, or the last once all are. */
export function nextCampaignLevel(archive: Archive): number {
  return LEVELS.find((level) => archive.stars(level).stars === 0) ?? CAMPAIGN_LENGTH;
}

export function campaignMenu(lobby: Lobby): Menu {
  const levels = LEVELS.map((level) => levelItem(lobby, level));
  const stars = levels.reduce((sum, item) => sum + (item.stars ?? 0), 0);
  return {
    kind: "map",
    title: "Campaign",
    text: [`${stars} of ${CAMPAIGN_LENGTH * 3} stars`],
    chapters: CHAPTERS.map(({ name }) => name),
    items: [...levels, backItem(lobby)],
    start: nextCampaignLevel(lobby.archive) - 1,
  };
}

function levelItem({ archive, table, host }: Lobby, level: number): Item {
  const { stars, assisted } = archive.stars(level);
  const open = level === 1 || stars > 0 || archive.stars(level - 1).stars > 0;
  const best = archive.best({ mode: "campaign", seed: "", level }, assisted);
  const record = stars > 0 && best ? `, best ${points(best.score)}${assisted ? " (assisted)" : ""}` : "";
  return {
    label: String(level),
    detail: open ? `${campaignLevel(level).name}${record}` : "Locked",
    stars,
    disabled: !open,
    choose: () => table.play({ mode: "campaign", seed: host.unique(), level }),
  };
}

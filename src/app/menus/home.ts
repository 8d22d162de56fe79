import { CAMPAIGN_LENGTH } from "../../catalog/campaign.ts";
import { points } from "../../messages/figures.ts";
import { campaignMenu } from "./campaign.ts";
import type { MenuContext } from "./context.ts";
import { dailyMenu } from "./daily.ts";
import { gamesMenu } from "./games.ts";
import { helpMenu } from "./help.ts";
import { link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { netMenu, tapMenu } from "./puzzles.ts";
import { settingsMenu } from "./settings.ts";

export function homeMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const [latest] = profile.unfinished();
  const best = profile.best({ mode: "rush", seed: "", level: 1 }, false);
  const carryOn: Item[] = latest
    ? [{ label: "Continue", detail: latest.title, choose: () => context.resume(latest.id) }]
    : [];
  const quit: Item[] = host.quit ? [{ label: "Quit", action: "quit", choose: () => host.quit?.() }] : [];
  return {
    kind: "home",
    title: "Spillway",
    items: [
      ...carryOn,
      {
        label: "Rush",
        detail: best ? `Your best is ${points(best.score)}` : "Lay pipe ahead of the water",
        choose: () => context.play({ mode: "rush", seed: host.unique() }),
      },
      link(context, "Campaign", campaignMenu, `${CAMPAIGN_LENGTH} levels with special pieces`),
      link(context, "Tap", tapMenu, "Turn tiles from tap to drain"),
      link(context, "Net", netMenu, "Join every tile"),
      link(context, "Daily", dailyMenu, "Today's three, the same for all"),
      link(context, "Games", gamesMenu),
      link(context, "Settings", settingsMenu),
      { ...link(context, "Help", helpMenu), action: "help" },
      ...quit,
    ],
    back() {},
  };
}

import { CAMPAIGN_LENGTH } from "../campaign.ts";
import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";
import { points } from "../words/figures.ts";
import { campaignMenu } from "./campaign.ts";
import { dailyMenu } from "./daily.ts";
import { gamesMenu } from "./games.ts";
import { helpMenu } from "./help.ts";
import { link } from "./parts.ts";
import { netMenu, tapMenu } from "./puzzles.ts";
import { settingsMenu } from "./settings.ts";

export function homeMenu(lobby: Lobby): Menu {
  const { archive, host, table } = lobby;
  const [latest] = archive.unfinished();
  const best = archive.best({ mode: "rush", seed: "", level: 1 }, false);
  const carryOn: Item[] = latest
    ? [{ label: "Continue", detail: latest.title, choose: () => lobby.resume(latest.id) }]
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
        choose: () => table.play({ mode: "rush", seed: host.unique() }),
      },
      link(lobby, "Campaign", campaignMenu, `${CAMPAIGN_LENGTH} levels with special pieces`),
      link(lobby, "Tap", tapMenu, "Turn tiles from tap to drain"),
      link(lobby, "Net", netMenu, "Join every tile"),
      link(lobby, "Daily", dailyMenu, "Today's three, the same for all"),
      link(lobby, "Games", gamesMenu),
      link(lobby, "Settings", settingsMenu),
      { ...link(lobby, "Help", helpMenu), action: "help" },
      ...quit,
    ],
    back() {},
  };
}

import { CAMPAIGN_LENGTH } from "../../catalog/campaign.ts";
import { capitalised } from "../../messages/figures.ts";
import { HOME } from "../../messages/home.ts";
import { RUSH } from "../../messages/rush.ts";
import { runTraits } from "../../messages/titles.ts";
import { campaignMenu } from "./campaign.ts";
import type { MenuContext } from "./context.ts";
import { openDaily } from "./daily.ts";
import { editorMenu } from "./editor.ts";
import { gamesMenu } from "./games.ts";
import { helpMenu } from "./help.ts";
import { link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { type Pictured, pictureOf } from "./mode-pictures.ts";
import { netMenu, routeMenu, tapMenu } from "./puzzles.ts";
import { recordsMenu } from "./records.ts";
import { chosenRush, newBonus, rushMenu } from "./rush.ts";
import { settingsMenu } from "./settings.ts";
import { versusMenu } from "./versus.ts";

/** Ways to play that stand side by side. */
const ABREAST = 3;

export function homeMenu(context: MenuContext): Menu {
  const latest = context.profile.latest();
  const carryOn: Item[] = latest
    ? [{ label: HOME.carryOn, detail: latest.title, choose: () => context.resume(latest.id) }]
    : [];
  const modes = waysToPlay(context);
  const rows = Array.from({ length: Math.ceil(modes.length / ABREAST) }, (_, row) =>
    modes.slice(row * ABREAST, (row + 1) * ABREAST),
  );
  const all = [carryOn, ...rows, otherItems(context)].filter((row) => row.length > 0);
  const items = all.flat();
  return {
    kind: "home",
    title: HOME.title,
    items,
    grid: all.map((row) => row.map((item) => items.indexOf(item))),
    back() {},
  };
}

function waysToPlay(context: MenuContext): Item[] {
  const run = chosenRush(context);
  const best = context.profile.best(run, false);
  const mode = (
    picture: Pictured,
    [label, detail]: readonly [string, string],
    menu: (context: MenuContext) => Menu,
  ): Item => ({
    ...link(context, label, menu, detail),
    picture: pictureOf(picture),
  });
  return [
    {
      label: HOME.rush[0],
      detail: capitalised(runTraits(run).join(", ")) || (best ? HOME.rushBest(best.score) : HOME.rush[1]),
      picture: pictureOf("rush"),
      choose: () => context.play(chosenRush(context)),
    },
    mode("campaign", HOME.campaign(CAMPAIGN_LENGTH), campaignMenu),
    mode("duel", HOME.duel, versusMenu),
    mode("route", HOME.route, routeMenu),
    mode("tap", HOME.tap, tapMenu),
    mode("net", HOME.net, netMenu),
    {
      label: RUSH.bonusTile[0],
      detail: RUSH.bonusTile[1],
      picture: pictureOf("bonus"),
      choose: () => context.play(newBonus(context)),
    },
    { label: HOME.daily[0], detail: HOME.daily[1], picture: pictureOf("daily"), choose: () => openDaily(context) },
    mode("records", HOME.records, recordsMenu),
    mode("editor", HOME.editor, editorMenu),
  ];
}

function otherItems(context: MenuContext): Item[] {
  const { host } = context;
  const quit: Item[] = host.quit ? [{ label: HOME.quit, action: "quit", choose: () => host.quit?.() }] : [];
  return [
    link(context, RUSH.options, rushMenu),
    link(context, HOME.games, gamesMenu),
    link(context, HOME.settings, settingsMenu),
    { ...link(context, HOME.help, helpMenu), action: "help" },
    ...quit,
  ];
}

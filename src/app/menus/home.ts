import { CAMPAIGN_LENGTH } from "../../catalog/campaign.ts";
import { HOME } from "../../messages/home.ts";
import { campaignMenu, everyLevelCleared, nextLevelItem } from "./campaign.ts";
import type { MenuContext } from "./context.ts";
import { openDaily } from "./daily.ts";
import { editorMenu } from "./editor.ts";
import { gamesMenu } from "./games.ts";
import { helpMenu } from "./help.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { type Pictured, pictureOf } from "./mode-pictures.ts";
import { netMenu, routeMenu, tapMenu } from "./puzzles.ts";
import { recordsMenu } from "./records.ts";
import { chosenRush, rushMenu } from "./rush.ts";
import { settingsMenu } from "./settings.ts";
import { versusMenu } from "./versus.ts";

/** Ways to play that stand side by side. */
const ABREAST = 3;

/** The title: one thing to do first, then the ways to play, and then the rest in small words. */
export function homeMenu(context: MenuContext): Menu {
  const ways = waysToPlay(context);
  const rows = [[firstThing(context)], ways.slice(0, ABREAST), ways.slice(ABREAST), otherItems(context)];
  const items = rows.flat();
  return {
    kind: "home",
    title: HOME.title,
    items,
    grid: rows.map((row) => row.map((item) => items.indexOf(item))),
    back() {},
  };
}

/** The game that was left, or else the Campaign's next level, and once there is none, a Rush. */
function firstThing(context: MenuContext): Item {
  const latest = context.profile.latest();
  if (latest) return { label: HOME.carryOn, detail: latest.title, choose: () => context.resume(latest.id) };
  if (everyLevelCleared(context.profile))
    return { label: HOME.play, detail: HOME.rush[0], choose: () => context.play(chosenRush(context)) };
  const { label, detail, choose } = nextLevelItem(context);
  return { label: HOME.play, detail: HOME.nextLevel(label, detail), choose };
}

function pictured(
  context: MenuContext,
  picture: Pictured,
  [label, detail]: readonly [string, string],
  menu: (context: MenuContext) => Menu,
): Item {
  return { ...link(context, label, menu, detail), picture: pictureOf(picture) };
}

/** Six at most: anything more belongs under one of these. */
function waysToPlay(context: MenuContext): Item[] {
  return [
    pictured(context, "campaign", HOME.campaign(CAMPAIGN_LENGTH), campaignMenu),
    pictured(context, "rush", HOME.rush, rushMenu),
    pictured(context, "duel", HOME.duel, versusMenu),
    pictured(context, "net", HOME.puzzles, puzzlesMenu),
    { label: HOME.daily[0], detail: HOME.daily[1], picture: pictureOf("daily"), choose: () => openDaily(context) },
  ];
}

function otherItems(context: MenuContext): Item[] {
  const { host } = context;
  const quit: Item[] = host.quit ? [{ label: HOME.quit, action: "quit", choose: () => host.quit?.() }] : [];
  return [
    link(context, HOME.games, gamesMenu),
    link(context, HOME.settings, settingsMenu),
    { ...link(context, HOME.help, helpMenu), action: "help" },
    link(context, HOME.more, moreMenu),
    ...quit,
  ];
}

function puzzlesMenu(context: MenuContext): Menu {
  return {
    kind: "page",
    title: HOME.puzzles[0],
    items: [
      pictured(context, "tap", HOME.tap, tapMenu),
      pictured(context, "net", HOME.net, netMenu),
      pictured(context, "route", HOME.route, routeMenu),
      backItem(context),
    ],
  };
}

function moreMenu(context: MenuContext): Menu {
  return {
    kind: "page",
    title: HOME.more,
    items: [
      pictured(context, "records", HOME.records, recordsMenu),
      pictured(context, "editor", HOME.editor, editorMenu),
      backItem(context),
    ],
  };
}

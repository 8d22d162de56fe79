import { requestFor } from "../../catalog/boards.ts";
import { CAMPAIGN_LENGTH } from "../../catalog/chapters.ts";
import { HOME } from "../../messages/menus.ts";
import { inPart, isLoaded } from "../services/parts.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { modePicture, type Pictured } from "./mode-pictures.ts";
import { openOnline } from "./online/part.ts";
import { everyLevelCleared, nextCampaignLevel } from "./progress.ts";
import { chosenRush, rushMenu } from "./rush.ts";

const campaign = inPart("modes", () => import("../../catalog/campaign.ts"));
const menus = inPart("menus", () => import("./beyond-title.ts"));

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
  const level = nextCampaignLevel(context.profile);
  const choose = () => context.play(requestFor("campaign", context.host.unique(), { level }));
  return {
    label: HOME.play,
    detail: HOME.nextLevel(level, isLoaded("modes") ? campaign().campaignLevel(level).name : undefined),
    choose,
  };
}

/** A menu that is here already, or the name of one that has to be loaded. */
type Destination = ((context: MenuContext) => Menu) | Extract<keyof ReturnType<typeof menus>, `${string}Menu`>;

function leadTo(context: MenuContext, label: string, menu: Destination, detail?: string): Item {
  if (typeof menu !== "string") return link(context, label, menu, detail);
  return { label, detail, choose: () => context.when("menus", () => context.push(() => menus()[menu](context))) };
}

function pictured(
  context: MenuContext,
  picture: Pictured,
  [label, detail]: readonly [string, string],
  menu: Destination,
): Item {
  return { ...leadTo(context, label, menu, detail), picture: modePicture(picture) };
}

/** Six at most: anything more belongs under one of these. */
function waysToPlay(context: MenuContext): Item[] {
  return [
    pictured(context, "campaign", HOME.campaign(CAMPAIGN_LENGTH), "campaignMenu"),
    pictured(context, "rush", HOME.rush, rushMenu),
    pictured(context, "duel", HOME.duel, "versusMenu"),
    pictured(context, "net", HOME.puzzles, puzzlesMenu),
    {
      label: HOME.daily[0],
      detail: HOME.daily[1],
      picture: modePicture("daily"),
      choose: () => context.when("menus", () => menus().openDaily(context)),
    },
    {
      label: HOME.online[0],
      detail: HOME.online[1],
      picture: modePicture("online"),
      choose: () => openOnline(context),
    },
  ];
}

function otherItems(context: MenuContext): Item[] {
  const { host } = context;
  const quit: Item[] = host.quit ? [{ label: HOME.quit, action: "quit", choose: () => host.quit?.() }] : [];
  return [
    leadTo(context, HOME.games, "gamesMenu"),
    leadTo(context, HOME.settings, "settingsMenu"),
    { ...leadTo(context, HOME.help, "helpMenu"), action: "help" },
    leadTo(context, HOME.more, moreMenu),
    ...quit,
  ];
}

function puzzlesMenu(context: MenuContext): Menu {
  return {
    kind: "page",
    title: HOME.puzzles[0],
    items: [
      pictured(context, "tap", HOME.tap, "tapMenu"),
      pictured(context, "net", HOME.net, "netMenu"),
      pictured(context, "route", HOME.route, "routeMenu"),
      backItem(context),
    ],
  };
}

function moreMenu(context: MenuContext): Menu {
  return {
    kind: "page",
    title: HOME.more,
    items: [
      pictured(context, "records", HOME.records, "recordsMenu"),
      pictured(context, "editor", HOME.editor, "editorMenu"),
      backItem(context),
    ],
  };
}

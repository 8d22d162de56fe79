import { CAMPAIGN_LENGTH } from "../../catalog/chapters.ts";
import { HOME } from "../../messages/menus.ts";
import { everyLevelCleared, nextCampaignLevel } from "../../profile/progress.ts";
import { inPart, isLoaded } from "../services/parts.ts";
import type { MenuContext } from "./context.ts";
import { link, present } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { pictured } from "./mode-pictures.ts";
import { openOnline } from "./online/part.ts";
import { page } from "./pages.ts";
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
  const detail = HOME.nextLevel(level, isLoaded("modes") ? campaign().campaignLevel(level).name : undefined);
  return { label: HOME.play, detail, choose: () => context.playNew("campaign", { level }) };
}

/** Gives the move to a menu that may have to be loaded first. */
function opens(context: MenuContext, name: Extract<keyof ReturnType<typeof menus>, `${string}Menu`>): () => void {
  return () => context.when("menus", () => context.push(menus()[name]));
}

/** Six at most: anything more belongs under one of these. */
function waysToPlay(context: MenuContext): Item[] {
  return [
    pictured("campaign", HOME.campaign(CAMPAIGN_LENGTH), opens(context, "campaignMenu")),
    pictured("rush", HOME.rush, () => context.push(rushMenu)),
    pictured("duel", HOME.duel, opens(context, "versusMenu")),
    pictured("net", HOME.puzzles, () => context.push(puzzlesMenu)),
    pictured("daily", HOME.daily, () => context.when("menus", () => menus().openDaily(context))),
    pictured("online", HOME.online, () => openOnline(context)),
  ];
}

function otherItems(context: MenuContext): Item[] {
  const { host } = context;
  return present<Item>([
    { label: HOME.games, choose: opens(context, "gamesMenu") },
    { label: HOME.settings, choose: opens(context, "settingsMenu") },
    { label: HOME.help, action: "help", choose: opens(context, "helpMenu") },
    link(context, HOME.more, moreMenu),
    host.quit && { label: HOME.quit, action: "quit", choose: () => host.quit?.() },
  ]);
}

function puzzlesMenu(context: MenuContext): Menu {
  const modes = ["tap", "net", "route"] as const;
  const items = modes.map((mode) => pictured(mode, HOME[mode], opens(context, `${mode}Menu`)));
  return page(context, { title: HOME.puzzles[0], items });
}

function moreMenu(context: MenuContext): Menu {
  const places = ["records", "editor"] as const;
  const items = places.map((place) => pictured(place, HOME[place], opens(context, `${place}Menu`)));
  return page(context, { title: HOME.more, items });
}

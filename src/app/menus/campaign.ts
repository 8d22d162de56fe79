import { requestFor } from "../../catalog/boards.ts";
import { campaignLevel } from "../../catalog/campaign.ts";
import { CAMPAIGN_LENGTH, CHAPTERS, levelsOf, nextLevel, openLevels, TO_MOVE_ON } from "../../catalog/chapters.ts";
import { sketchOfLevel } from "../../game/sketch.ts";
import { points, starCount } from "../../messages/figures.ts";
import { MAP } from "../../messages/packs.ts";
import type { MenuContext } from "./context.ts";
import { backItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { CAMPAIGN_LEVELS, clearedBy } from "./progress.ts";

export function campaignMenu(context: MenuContext): Menu {
  const cleared = clearedBy(context.profile);
  const open = CHAPTERS.map((_, chapter) => openLevels(chapter, cleared));
  const levels = CAMPAIGN_LEVELS.map((level) => levelItem(context, level, open.flat().includes(level)));
  const stars = levels.reduce((sum, item) => sum + (item.stars ?? 0), 0);
  const chapters = CHAPTERS.map(({ name }, chapter) => ({
    number: chapter + 1,
    name,
    note: open[chapter].length === 0 ? MAP.opensWith(TO_MOVE_ON, CHAPTERS[chapter - 1].name) : undefined,
    world: chapter,
    levels: levelsOf(chapter).map((level) => level - 1),
  }));
  return {
    kind: "map",
    title: MAP.title,
    text: [starCount(stars, CAMPAIGN_LENGTH * 3)],
    chapters,
    grid: [...chapters.map((chapter) => chapter.levels), [levels.length]],
    items: [...levels, backItem(context)],
    start: nextLevel(cleared) - 1,
  };
}

function levelItem(context: MenuContext, number: number, open: boolean): Item {
  const { profile, host } = context;
  const level = campaignLevel(number);
  const { stars, assisted } = profile.stars(number);
  const best = stars > 0 ? profile.best(requestFor("campaign", "", { level: number }), assisted) : undefined;
  const next = stars > 0 ? level.stars?.[stars - 1] : undefined;
  const words = `${best ? `${MAP.best(best.score, assisted)}. ` : ""}${MAP.goal(stars, next)}`;
  return {
    label: String(number),
    detail: open ? level.name : MAP.locked,
    stars,
    picture: sketchOfLevel(level),
    goal: open ? { words, threshold: next === undefined ? undefined : points(next) } : { words: MAP.toOpen },
    disabled: !open,
    choose: () => context.play(requestFor("campaign", host.unique(), { level: number })),
  };
}

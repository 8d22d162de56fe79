// The maps of the Campaign and of packs, and playing a pack's levels.

import { requestFor } from "../../catalog/boards.ts";
import { campaignLevel } from "../../catalog/campaign.ts";
import { CAMPAIGN_LENGTH, CHAPTERS, levelsOf, nextLevel, openLevels, TO_MOVE_ON } from "../../catalog/chapters.ts";
import { customRequest } from "../../catalog/request.ts";
import { isLevel, isTurning } from "../../game/families.ts";
import { sketchOfLevel, sketchOfPuzzle } from "../../game/sketch.ts";
import { type Level, scoreForNextStar } from "../../laying/level.ts";
import { points, starCount } from "../../messages/figures.ts";
import { MAP, PACKS, packTitle } from "../../messages/packs.ts";
import { RESULT } from "../../messages/result.ts";
import type { KeptPack } from "../../profile/packs.ts";
import { CAMPAIGN_LEVELS, clearedBy } from "../../profile/progress.ts";
import { openInPack, type PackLevel, packBoard, packLevelName, packLevelOf, packLevels } from "../editor/packs.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { link, restartItem } from "./items.ts";
import type { Chapter, Item, Menu } from "./menu.ts";
import { type PagePlan, page } from "./pages.ts";

const LEVELS_A_ROW = CHAPTERS[0].levels.length;

function mapMenu(context: MenuContext, plan: PagePlan, chapters: readonly Chapter[], levels: readonly Item[]): Menu {
  const grid = [...chapters.map((chapter) => chapter.levels), [levels.length]];
  return page(context, { ...plan, kind: "map", chapters, grid, items: levels });
}

/** What the next star takes, in a level that has three. */
function starGoal(level: Level, stars: number): NonNullable<Item["goal"]> {
  const next = scoreForNextStar(level, stars);
  return { words: MAP.goal(stars, next), threshold: next === undefined ? undefined : points(next) };
}

export function campaignMenu(context: MenuContext): Menu {
  const cleared = clearedBy(context.profile);
  const open = CHAPTERS.map((_, chapter) => openLevels(chapter, cleared));
  const levels = CAMPAIGN_LEVELS.map((level) => campaignItem(context, level, open.flat().includes(level)));
  const stars = levels.reduce((sum, item) => sum + (item.stars ?? 0), 0);
  const chapters = CHAPTERS.map(({ name }, chapter) => ({
    number: chapter + 1,
    name,
    note: open[chapter].length === 0 ? MAP.opensWith(TO_MOVE_ON, CHAPTERS[chapter - 1].name) : undefined,
    world: chapter,
    levels: levelsOf(chapter).map((level) => level - 1),
  }));
  const text = [starCount(stars, CAMPAIGN_LENGTH * 3)];
  return mapMenu(context, { title: MAP.title, text, start: nextLevel(cleared) - 1 }, chapters, levels);
}

function campaignItem(context: MenuContext, number: number, open: boolean): Item {
  const { profile } = context;
  const level = campaignLevel(number);
  const { stars, assisted } = profile.stars(number);
  const best = stars > 0 ? profile.best(requestFor("campaign", "", { level: number }), assisted) : undefined;
  const goal = starGoal(level, stars);
  const words = best ? `${MAP.best(best.score, assisted)}. ${goal.words}` : goal.words;
  return {
    label: String(number),
    detail: open ? level.name : MAP.locked,
    stars,
    picture: sketchOfLevel(level),
    goal: open ? { ...goal, words } : { words: MAP.toOpen },
    disabled: !open,
    choose: () => context.playNew("campaign", { level: number }),
  };
}

/** A level that now pays fewer stars than were once won in it counts only those. */
function starsIn({ profile }: MenuContext, pack: KeptPack): number[] {
  return packLevels(pack).map(({ mostStars }, index) => Math.min(mostStars, profile.packs.stars(pack.levels[index])));
}

export function packProgress(context: MenuContext, pack: KeptPack): string {
  const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
  return starCount(total(starsIn(context, pack)), total(packLevels(pack).map(({ mostStars }) => mostStars)));
}

/** A pack as a small Campaign: each row of its map is set in the next chapter's world. */
export function packMap(context: MenuContext, pack: KeptPack): Menu {
  const stars = starsIn(context, pack);
  const open = openInPack(stars, packLevels(pack));
  const levels = stars.map((won, index) => packLevelItem(context, pack, index, won, pack.draft || open[index]));
  const chapters = Array.from({ length: Math.ceil(levels.length / LEVELS_A_ROW) }, (_, row) => {
    const indexes = [...levels.keys()].slice(row * LEVELS_A_ROW, (row + 1) * LEVELS_A_ROW);
    const name = PACKS.row(indexes[0] + 1, indexes[0] + indexes.length);
    return { name, world: row % CHAPTERS.length, levels: indexes };
  });
  const next = packLevels(pack).findIndex(({ mostStars }, index) => mostStars > 0 && stars[index] === 0);
  const text = [packProgress(context, pack)];
  return mapMenu(context, { title: packTitle(pack), text, start: Math.max(0, next) }, chapters, levels);
}

function packLevelItem(context: MenuContext, pack: KeptPack, index: number, stars: number, open: boolean): Item {
  const level = packLevels(pack)[index];
  const { board, mostStars } = level;
  return {
    label: String(index + 1),
    detail: open ? packLevelName(board ?? packBoard(pack.levels[index])) : MAP.locked,
    stars,
    mostStars,
    picture: board && (isTurning(board) ? sketchOfPuzzle(board) : sketchOfLevel(board)),
    goal: open ? packGoal(level, stars) : { words: PACKS.toOpen },
    disabled: !open || !board,
    choose: () => playPackLevel(context, pack, index),
  };
}

function packGoal({ board, trouble, mostStars }: PackLevel, stars: number): Item["goal"] {
  if (!board || mostStars === 0) return { words: trouble ?? PACKS.noStars };
  if (!isLevel(board)) return { words: PACKS.puzzleGoal(stars) };
  return board.stars ? starGoal(board, stars) : { words: PACKS.oneStar(stars) };
}

/** A `trial` is played from the editor, and leads back to it. */
export function playPackLevel(context: MenuContext, pack: KeptPack, index: number, trial = false): void {
  const { board, trouble = "" } = packLevelOf(pack.levels[index] ?? "");
  if (!board) context.notify(trouble);
  else {
    const place = { id: pack.id, index, ...(trial && { trial }) };
    context.playBoard({ ...customRequest(board.mode, context.host.unique()), pack: place }, board);
  }
}

/** What the result of a pack's level or of a trial offers. Undefined after any other game. */
export function packChoices(context: MenuContext, { request, match }: Session): Item[] | undefined {
  const pack = request.pack && context.profile.packs.find(request.pack.id);
  if (!request.pack || !pack) return undefined;
  const { index, trial } = request.pack;
  const retry = restartItem(RESULT.retry, () => playPackLevel(context, pack, index, trial));
  if (trial && context.host.can.has("editor")) return [toEditorItem(context), retry];
  const next = packLevels(pack).findIndex(({ trouble }, at) => at > index && !trouble);
  const onward: Item = { label: RESULT.next, choose: () => playPackLevel(context, pack, next) };
  const map = link(context, RESULT.map, () => packMap(context, pack));
  if (match.result(0).outcome !== "won") return [retry, map];
  return next >= 0 ? [onward, retry, map] : [map, retry];
}

export function toEditorItem(context: MenuContext): Item {
  return { label: PACKS.toEditor, choose: () => context.leaveGame() };
}

// Passing on a pack or one of its levels, with a warning first of whatever a friend could not win.

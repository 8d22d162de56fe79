import { CHAPTERS } from "../../catalog/chapters.ts";
import { customRequest } from "../../catalog/request.ts";
import { isLevel, isTurning } from "../../game/families.ts";
import { sketchOfLevel, sketchOfPuzzle } from "../../game/sketch.ts";
import { points, starCount } from "../../messages/figures.ts";
import { MAP, PACKS, packTitle } from "../../messages/packs.ts";
import { RESULT } from "../../messages/result.ts";
import type { KeptPack } from "../../profile/packs.ts";
import type { PackLevel } from "../editor/packs.ts";
import { openInPack, packBoard, packLevelName, packLevelOf, packLevels } from "../editor/packs.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { packSharingItems } from "./pack-sharing.ts";

const LEVELS_A_ROW = CHAPTERS[0].levels.length;

/** A level that now pays fewer stars than were once won in it counts only those. */
function starsIn({ profile }: MenuContext, pack: KeptPack): number[] {
  return packLevels(pack).map(({ mostStars }, index) => Math.min(mostStars, profile.packs.stars(pack.levels[index])));
}

function progressOf(context: MenuContext, pack: KeptPack): string {
  const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
  return starCount(total(starsIn(context, pack)), total(packLevels(pack).map(({ mostStars }) => mostStars)));
}

/** A draft or a pack in a list. */
export function packItem(context: MenuContext, pack: KeptPack): Item {
  const detail = pack.draft
    ? PACKS.draft(pack.levels.length)
    : PACKS.summary(pack.levels.length, progressOf(context, pack));
  return link(context, nameOf(pack), () => packMenu(context, pack), detail);
}

/** A draft of one level goes by that level's name. */
function nameOf(pack: KeptPack): string {
  return pack.name.trim() || pack.levels.length > 1 ? packTitle(pack) : packLevelName(packBoard(pack.levels[0]));
}

function packMenu(context: MenuContext, pack: KeptPack): Menu {
  const edit: Item = pack.draft
    ? { label: PACKS.edit, choose: () => context.edit(pack) }
    : { label: PACKS.editCopy, choose: () => context.edit({ ...pack, id: context.host.unique(), draft: true }) };
  const offered = context.host.can.has("editor") ? [edit] : [];
  const play = link(context, PACKS.play, () => packMap(context, pack));
  return {
    kind: "page",
    title: nameOf(pack),
    items: [
      ...(pack.draft ? [...offered, play] : [play, ...offered]),
      ...packSharingItems(context, pack),
      link(context, PACKS.delete, () => deleteMenu(context, pack)),
      backItem(context),
    ],
  };
}

/** What the editor's Share button opens. `open` is the level that is being drawn. */
export function draftSharingMenu(context: MenuContext, pack: KeptPack, open: number): Menu {
  const play = pack.levels.length > 1 ? [link(context, PACKS.playPack, () => packMap(context, pack))] : [];
  return {
    kind: "page",
    title: PACKS.shareTitle,
    text: [nameOf(pack)],
    items: [...packSharingItems(context, pack, open), ...play, backItem(context)],
  };
}

function deleteMenu(context: MenuContext, pack: KeptPack): Menu {
  const remove = () => {
    context.profile.packs.delete(pack.id);
    context.back();
    context.back();
  };
  return {
    kind: "page",
    title: PACKS.deleting(nameOf(pack)),
    text: [PACKS.deleted],
    items: [
      { label: PACKS.keep, action: "no", choose: () => context.back() },
      { label: PACKS.delete, action: "yes", choose: remove },
    ],
  };
}

/** A pack as a small Campaign: each row of its map is set in the next chapter's world. */
export function packMap(context: MenuContext, pack: KeptPack): Menu {
  const stars = starsIn(context, pack);
  const open = openInPack(stars, packLevels(pack));
  const levels = pack.levels.map((_, index) =>
    levelItem(context, pack, index, stars[index], pack.draft || open[index]),
  );
  const chapters = Array.from({ length: Math.ceil(levels.length / LEVELS_A_ROW) }, (_, row) => {
    const indexes = [...levels.keys()].slice(row * LEVELS_A_ROW, (row + 1) * LEVELS_A_ROW);
    return {
      name: PACKS.row(indexes[0] + 1, indexes[0] + indexes.length),
      world: row % CHAPTERS.length,
      levels: indexes,
    };
  });
  return {
    kind: "map",
    title: packTitle(pack),
    text: [progressOf(context, pack)],
    chapters,
    grid: [...chapters.map((chapter) => chapter.levels), [levels.length]],
    items: [...levels, backItem(context)],
    start: Math.max(
      0,
      packLevels(pack).findIndex(({ mostStars }, index) => mostStars > 0 && stars[index] === 0),
    ),
  };
}

function levelItem(context: MenuContext, pack: KeptPack, index: number, stars: number, open: boolean): Item {
  const level = packLevels(pack)[index];
  const { board, mostStars } = level;
  return {
    label: String(index + 1),
    detail: open ? packLevelName(board ?? packBoard(pack.levels[index])) : MAP.locked,
    stars,
    mostStars,
    picture: board && (isTurning(board) ? sketchOfPuzzle(board) : sketchOfLevel(board)),
    goal: open ? goalOf(level, stars) : { words: PACKS.toOpen },
    disabled: !open || !board,
    choose: () => playPackLevel(context, pack, index),
  };
}

function goalOf({ board, trouble, mostStars }: PackLevel, stars: number): Item["goal"] {
  if (!board || mostStars === 0) return { words: trouble ?? PACKS.noStars };
  if (!isLevel(board)) return { words: PACKS.puzzleGoal(stars) };
  if (!board.stars) return { words: PACKS.oneStar(stars) };
  const next = stars > 0 ? board.stars[stars - 1] : undefined;
  return { words: MAP.goal(stars, next), threshold: next === undefined ? undefined : points(next) };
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
  const retry: Item = {
    label: RESULT.retry,
    action: "restart",
    choose: () => playPackLevel(context, pack, index, trial),
  };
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

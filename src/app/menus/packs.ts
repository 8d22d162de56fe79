import { CHAPTERS } from "../../catalog/campaign.ts";
import { customRequest } from "../../catalog/request.ts";
import { writePack } from "../../formats/boards/pack.ts";
import { isLevel, isTurning } from "../../game/families.ts";
import { sketchOfLevel, sketchOfPuzzle } from "../../game/sketch.ts";
import { MAP } from "../../messages/campaign.ts";
import { points } from "../../messages/figures.ts";
import { PACKS, packTitle } from "../../messages/packs.ts";
import { RESULT } from "../../messages/result.ts";
import type { KeptPack } from "../../profile/packs.ts";
import { openInPack, packBoard, packLevelName } from "../editor/packs.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { share } from "./copying.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

const LEVELS_A_ROW = CHAPTERS[0].levels.length;

function starsIn({ profile }: MenuContext, { levels }: KeptPack): number[] {
  return levels.map((text) => profile.packs.stars(text));
}

function progressOf(context: MenuContext, pack: KeptPack): string {
  const won = starsIn(context, pack).reduce((sum, stars) => sum + stars, 0);
  return MAP.stars(won, 3 * pack.levels.length);
}

/** A draft or a pack in a list. */
export function packItem(context: MenuContext, pack: KeptPack): Item {
  const detail = PACKS.summary(pack.draft, pack.levels.length, progressOf(context, pack));
  return link(context, nameOf(pack), () => packMenu(context, pack), detail);
}

/** A draft of one level goes by that level's name. */
function nameOf(pack: KeptPack): string {
  return pack.name.trim() || pack.levels.length > 1 ? packTitle(pack) : packLevelName(packBoard(pack.levels[0]));
}

export function packMenu(context: MenuContext, pack: KeptPack): Menu {
  const edit: Item = pack.draft
    ? { label: PACKS.edit, choose: () => context.edit(pack) }
    : { label: PACKS.editCopy, choose: () => context.edit({ ...pack, id: context.host.unique(), draft: true }) };
  const inEditor = "behind" in context.screen && context.screen.behind.kind === "editor";
  const offered = context.host.can.has("editor") && !inEditor ? [edit] : [];
  const play = link(context, PACKS.play, () => packMap(context, pack));
  return {
    kind: "page",
    title: nameOf(pack),
    items: [
      ...(pack.draft ? [...offered, play] : [play, ...offered]),
      { label: PACKS.share, choose: () => share(context, { pack }) },
      saveItem(context, PACKS.save, "spillway-pack.txt", () => writePack(pack)),
      ...(inEditor ? [] : [link(context, PACKS.delete, () => deleteMenu(context, pack))]),
      backItem(context),
    ],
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
  const open = openInPack(stars);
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
    start: Math.max(0, stars.indexOf(0)),
  };
}

function levelItem(context: MenuContext, pack: KeptPack, index: number, stars: number, open: boolean): Item {
  const board = packBoard(pack.levels[index]);
  const level = board && isLevel(board) ? board : undefined;
  const next = stars > 0 ? level?.stars?.[stars - 1] : undefined;
  const words = level ? MAP.goal(stars, next) : PACKS.puzzleGoal(stars);
  return {
    label: String(index + 1),
    detail: open ? packLevelName(board) : MAP.locked,
    stars,
    picture: board && (isTurning(board) ? sketchOfPuzzle(board) : sketchOfLevel(board)),
    goal: open ? { words, threshold: next === undefined ? undefined : points(next) } : { words: PACKS.toOpen },
    disabled: !open || !board,
    choose: () => playPackLevel(context, pack, index),
  };
}

/** A `trial` is played from the editor, and leads back to it. */
export function playPackLevel(context: MenuContext, pack: KeptPack, index: number, trial = false): void {
  const board = packBoard(pack.levels[index]);
  if (!board) context.notify(PACKS.unplayable);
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
  const onward: Item = { label: RESULT.next, choose: () => playPackLevel(context, pack, index + 1) };
  const map = link(context, RESULT.map, () => packMap(context, pack));
  if (match.result(0).outcome !== "won") return [retry, map];
  return index + 1 < pack.levels.length ? [onward, retry, map] : [map, retry];
}

export function toEditorItem(context: MenuContext): Item {
  return { label: PACKS.toEditor, choose: () => context.leaveGame() };
}

// A pack or a draft that the player keeps, and passing it on, with a warning first of whatever a friend could not win.

import { type Pack, writePack } from "../../formats/boards/pack.ts";
import { startOf } from "../../game/replay.ts";
import { EDITOR } from "../../messages/editor.ts";
import { PACKS, packTitle } from "../../messages/packs.ts";
import { SHARE } from "../../messages/sharing.ts";
import type { KeptPack } from "../../profile/packs.ts";
import { packBoard, packLevelName, packLevels, packToShare } from "../editor/packs.ts";
import type { MenuContext } from "./context.ts";
import { saveItem, share } from "./copying.ts";
import { backItem, closingItem, link, type Maybe } from "./items.ts";
import { packMap, packProgress } from "./maps.ts";
import type { Item, Menu } from "./menu.ts";
import { page, question } from "./pages.ts";
import { printPackItem } from "./printing.ts";

/** How many troubles are listed. Any more would push the choices off the screen. */
const MOST_WARNINGS = 4;

/** A draft or a pack in a list. */
export function packItem(context: MenuContext, pack: KeptPack): Item {
  const detail = pack.draft
    ? PACKS.draft(pack.levels.length)
    : PACKS.summary(pack.levels.length, packProgress(context, pack));
  return link(context, nameOf(pack), () => packMenu(context, pack), detail);
}

/** A draft of one level goes by that level's name. */
function nameOf(pack: KeptPack): string {
  return pack.name.trim() || pack.levels.length > 1 ? packTitle(pack) : packLevelName(packBoard(pack.levels[0]));
}

function packMenu(context: MenuContext, pack: KeptPack): Menu {
  const draws = context.host.can.has("editor");
  const editCopy = () => context.edit({ ...pack, id: context.host.unique(), draft: true });
  const remove = () => {
    context.profile.packs.delete(pack.id);
    context.back();
    context.back();
  };
  return page(context, {
    title: nameOf(pack),
    items: [
      draws && pack.draft && { label: PACKS.edit, choose: () => context.edit(pack) },
      link(context, PACKS.play, () => packMap(context, pack)),
      draws && !pack.draft && { label: EDITOR.editCopy, choose: editCopy },
      ...sharingItems(context, pack),
      link(context, PACKS.delete, () => question(context, PACKS.deleting(nameOf(pack)), remove)),
    ],
  });
}

/** What the editor's Share button opens. `open` is the level that is being drawn. */
export function draftSharingMenu(context: MenuContext, pack: KeptPack, open: number): Menu {
  const play = pack.levels.length > 1 && link(context, PACKS.playPack, () => packMap(context, pack));
  const items = [...sharingItems(context, pack, open), play];
  return page(context, { title: SHARE.title, text: [nameOf(pack)], items });
}

/** Every way to pass a pack on. `open` is the level that is open in the editor. */
function sharingItems(context: MenuContext, pack: Pack, open?: number): Maybe<Item>[] {
  const isPack = pack.levels.length > 1 || pack.name.trim() !== "";
  const single = isPack ? open : 0;
  const boards = packLevels(pack).flatMap(({ board }) => board ?? []);
  return [
    single !== undefined && { label: PACKS.shareLevel, choose: () => shareLevel(context, pack, single) },
    isPack && { label: PACKS.share, choose: () => sharePack(context, pack) },
    saveItem(context, SHARE.saveFile, "spillway-pack.txt", () => writePack(pack)),
    printPackItem(context, isPack ? packTitle(pack) : undefined, boards),
  ];
}

function shareLevel(context: MenuContext, pack: Pack, index: number): void {
  const { board, trouble } = packLevels(pack)[index];
  warnFirst(context, trouble ? [trouble] : [], board && (() => share(context, startOf(board, context.host.unique()))));
}

function sharePack(context: MenuContext, pack: Pack): void {
  const troubles = packLevels(pack).flatMap(({ board, trouble }, index) =>
    trouble ? [PACKS.troubleIn(index + 1, trouble, !board)] : [],
  );
  const shared = packToShare(pack);
  warnFirst(context, troubles, shared.levels.length > 0 ? () => share(context, { pack: shared }) : undefined);
}

/** There is nothing to `send` if nothing can be played. */
function warnFirst(context: MenuContext, troubles: readonly string[], send?: () => void): void {
  const more = troubles.length - MOST_WARNINGS;
  const text = [...troubles.slice(0, MOST_WARNINGS), more > 0 && PACKS.moreTroubles(more)];
  const anyway = closingItem(context, PACKS.shareAnyway, () => send?.());
  const warning = send
    ? { title: PACKS.notReady, text, items: [backItem(context)], last: anyway }
    : { title: PACKS.nothingToShare, text };
  if (troubles.length === 0) send?.();
  else context.push(() => page(context, warning));
}
